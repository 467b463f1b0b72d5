import { both } from "../../../both.js";

export const GET = async () => Response.json(await both().catch((error) => error.stack));
