import { both } from "./both.js";

both().then((results) => console.log(JSON.stringify(results)));
