import { Tinypool } from "tinypool";
import { type Question, createAnswerer } from "./answers.js";

export default await createAnswerer(Tinypool.workerData as Question);
