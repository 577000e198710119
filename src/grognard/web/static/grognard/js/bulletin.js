// At a club: the deadline, the motions before the table, and unread press.

import { agrees } from "./ask.js";
import { byId, html, redraw } from "./dom.js";
import { fromNow, localTime, minutesUntil } from "./times.js";

const PRESSING_MINUTES = 60;
const REDRAW_MS = 30000;

/** @type {Record<string, [question: string, yes: string]>} */
const QUESTIONS = {
  draw: ["Vote for a draw? The game ends as soon as every person has.", "Vote for a draw"],
  takeback: ["Go back to the start of that turn, if every person agrees?", "Vote to go back"],
};

export class Bulletin {
  /** @type {Sitting | null} */ #sitting = null;

  /** @param {(path: string, body: object) => unknown} send */
  constructor(send) {
    this.send = send;
    this.offers = [...document.querySelectorAll("[data-motion]")];
    for (const offer of this.offers)
      offer.addEventListener("click", () => this.#vote(offer.getAttribute("data-motion") ?? ""));
    setInterval(() => this.#sitting?.club?.deadline && this.show(this.#sitting), REDRAW_MS);
  }

  /** @param {Sitting} sitting */
  show(sitting) {
    const { club, seat, bots, outcome, prompt } = sitting;
    if (!club) return;
    this.#sitting = sitting;
    const unread = byId("unread");
    unread.hidden = !club.unread;
    unread.textContent = String(club.unread);
    for (const offer of this.offers) {
      const motion = offer.getAttribute("data-motion");
      const isPut = club.proposals.some((each) => each.motion === motion);
      offer.toggleAttribute(
        "hidden",
        !club.can_vote || isPut || (motion === "pause" && club.paused),
      );
    }
    const takeBack = () => this.send("handover", { to_bot: false });
    redraw(byId("bulletin"), [
      !seat && !sitting.next_seat && html("p", { class: "quiet" }, "You are watching."),
      club.deadline && deadline(club.deadline, club.in_grace),
      club.halt && club.halt !== prompt && html("p", { class: "quiet" }, club.halt),
      club.can_resume &&
        html(
          "p",
          {},
          button("End the pause", () => this.#vote("pause", false)),
        ),
      Boolean(seat && seat in bots && !outcome) &&
        notice("A bot is playing your seat.", [button("Take my seat back", takeBack)]),
      ...club.proposals.map((proposal) => this.#proposal(proposal, club.can_vote)),
    ]);
  }

  /** @param {Proposal} proposal @param {boolean} canVote */
  #proposal({ motion, text, agreed }, canVote) {
    const answers = [
      !agreed && button("Agree", () => this.#vote(motion), motion),
      button(agreed ? "Withdraw" : "Refuse", () => this.#vote(motion, false), motion),
    ];
    return notice(text, canVote ? answers : []);
  }

  /** @param {string} motion */
  async #vote(motion, agree = true) {
    const question = agree && QUESTIONS[motion];
    if (!question || (await agrees(...question))) this.send("vote", { motion, agree });
  }
}

/** @param {string} moment @param {boolean} inGrace */
function deadline(moment, inGrace) {
  const pressing = inGrace || minutesUntil(moment) < PRESSING_MINUTES;
  const text = `${inGrace ? "Grace ends" : "Due"} ${localTime(moment)}, ${fromNow(moment)}`;
  return html("p", { class: pressing ? "pressing" : "quiet", id: "deadline" }, text);
}

/** @param {string} text @param {import("./dom.js").Child[]} buttons */
function notice(text, buttons) {
  return html(
    "div",
    { class: "offer" },
    html("p", {}, text),
    html("div", { class: "row" }, ...buttons),
  );
}

/** @param {string} label @param {() => unknown} onclick */
function button(label, onclick, about = "") {
  return html("button", { onclick, "data-key": `${label} ${about}` }, label);
}
