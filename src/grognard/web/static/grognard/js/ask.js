// The few questions that interrupt play.

import { byId } from "./dom.js";

/**
 * @param {string} question
 * @param {string} yes The label of the button that agrees.
 * @param {boolean} withAnswer
 * @returns {Promise<string | null>} What was typed, or null for no.
 */
function put(question, yes, withAnswer) {
  const dialog = byId("question", HTMLDialogElement);
  const answer = byId("question-answer", HTMLInputElement);
  byId("question-text").textContent = question;
  byId("question-yes").textContent = yes;
  Object.assign(answer, { hidden: !withAnswer, required: withAnswer, value: "" });
  dialog.returnValue = "no";
  dialog.showModal();
  return new Promise((resolve) => {
    const settle = () => {
      byId("question-text").textContent = ""; // it may tell of a secret, and the screen may pass
      resolve(dialog.returnValue === "yes" ? answer.value : null);
    };
    dialog.addEventListener("close", settle, { once: true });
  });
}

/** @param {string} question @param {string} yes */
export const agrees = async (question, yes) => (await put(question, yes, false)) !== null;

/** @param {string} question @param {string} yes */
export const askText = (question, yes) => put(question, yes, true);
