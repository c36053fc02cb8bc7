import { GAMES } from "../../games/index.js";
import { jobDoer } from "../../studio/jobs.js";

export default jobDoer(GAMES);
