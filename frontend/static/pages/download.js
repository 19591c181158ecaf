import { offerDownload } from "../features/profile/download.js";
import { byId } from "../lib/dom.js";

offerDownload(byId("download"), byId("download-error"));
