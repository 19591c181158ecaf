/** The best that is true of an entered game, such as "3rd this week in Brazil". */

import { countryText } from "../lib/countries.js";
import { make } from "../lib/dom.js";
import { gettext, language, pgettext, withElements } from "../lib/messages.js";
import { request } from "../store/api.js";

/**
 * @typedef {object} Headline
 * @property {number} rank
 * @property {string | null} period
 * @property {string} country
 * @property {boolean} this_game
 */

const ORDINALS = new Intl.PluralRules(language, { type: "ordinal" });
const PERCENT = new Intl.NumberFormat(language, { style: "percent" });

/** @param {number} rank */
export function ordinal(rank) {
  /** By Unicode's name for the form. @type {Record<string, string>} */
  const forms = {
    // Translators: Unicode's ordinal forms. Where a language has only one, make all four the same.
    one: pgettext("ordinal, form one", "{rank}st", { rank }),
    two: pgettext("ordinal, form two", "{rank}nd", { rank }),
    few: pgettext("ordinal, form few", "{rank}rd", { rank }),
  };
  return forms[ORDINALS.select(rank)] ?? pgettext("ordinal, other forms", "{rank}th", { rank });
}

/** With the gaps `{place}` and `{country}`. @param {Headline} headline */
function sentenceOf({ period, country }) {
  /** @type {Record<string, string[]>} */
  const sentences = {
    // Translators: In all of these, {place} is an ordinal such as "3rd", and {country} is not inflected.
    day: [gettext("{place} today in the world"), gettext("{place} today in {country}")],
    week: [gettext("{place} this week in the world"), gettext("{place} this week in {country}")],
    month: [gettext("{place} this month in the world"), gettext("{place} this month in {country}")],
    ever: [
      gettext("{place} of all time in the world"),
      gettext("{place} of all time in {country}"),
    ],
  };
  return sentences[period ?? "ever"][country ? 1 : 0];
}

/** @type {(table: string, headline: Headline) => (Node | string)[]} */
function describeBest(table, headline) {
  const { rank, period, country, this_game: isThisGame } = headline;
  const query = new URLSearchParams({ table });
  if (country) query.set("country", country);
  if (period) query.set("period", period);
  const gaps = { place: new Text(ordinal(rank)), country: countryText(country) };
  const words = withElements(sentenceOf(headline), gaps);
  const link = make("a", { href: `/leaderboard/?${query}` }, make("strong", {}, ...words));
  return isThisGame ? [link] : withElements(gettext("Your best is {rank}"), { rank: link });
}

/**
 * Null if there is nothing to tell, or the server is out of reach.
 * @param {{id: string, table: string}} run
 */
export async function newsOf({ id, table }) {
  const { ok, body } = await request("GET", `runs/${id}/news/`);
  if (!ok) return null;
  const lines = body.best ? [make("div", {}, ...describeBest(table, body.best))] : [];
  // Rounded down, so that it is true, and only someone who has beaten everyone reads 100%.
  const share = Math.floor(100 * body.beaten + 1e-9) / 100;
  if (share) {
    const words = gettext("This game beats {share} of players.", { share: PERCENT.format(share) });
    lines.push(make("div", { className: "small" }, words));
  }
  return lines.length ? make("div", { className: "news" }, ...lines) : null;
}
