// What a form's steppers have spent of the budgets that they share, and how high each may go.

/** @typedef {Map<string, string[] | string | number>} Values */

/** @param {Choice} choice @returns {StepperField[]} */
export const steppersOf = (choice) => (choice.fields ?? []).filter((field) => "high" in field);

/** @param {StepperField} field @param {Values} values */
export const amount = (field, values) => Number(values.get(field.name) ?? field.value);

/** A part of a step costs as much as a whole one. @param {StepperField} field @param {Values} values */
const steps = (field, values) => Math.ceil(amount(field, values) / (field.step ?? 1));

/** @param {Choice} choice @param {Budget} budget @param {Values} values */
export function spent(choice, { prices, fixed = 0 }, values) {
  return steppersOf(choice).reduce(
    (sum, field) => sum + steps(field, values) * (prices[field.name] ?? 0),
    fixed,
  );
}

/** The nearest to a wanted value that every budget allows. @param {Choice} choice @param {StepperField} field @param {Values} values @param {number} wanted */
export function afforded(choice, field, values, wanted) {
  const limits = (choice.budgets ?? []).flatMap((budget) => {
    const price = budget.prices[field.name];
    if (!price) return [];
    const more = Math.floor((budget.limit - spent(choice, budget, values)) / price);
    return (steps(field, values) + more) * (field.step ?? 1);
  });
  return Math.max(field.low, Math.min(wanted, field.high, ...limits));
}

/**
 * The values that change when a stepper goes up or down a step: none, if it cannot. With nothing
 * left in hand, one of a group takes its step from whichever other has most.
 * @param {Choice} choice @param {StepperField} field @param {Values} values @param {number} way
 * @returns {[name: string, value: number][]}
 */
export function nudged(choice, field, values, way) {
  const now = amount(field, values);
  const wanted = now + way * (field.step ?? 1);
  const alone = afforded(choice, field, values, wanted);
  if (alone !== now) return [[field.name, alone]];
  const [richest] = steppersOf(choice)
    .filter((each) => each.group && each !== field && amount(each, values) > each.low)
    .sort((one, other) => amount(other, values) - amount(one, values));
  if (!richest || !field.group || way < 0) return [];
  /** @type {[string, number]} */
  const gift = [richest.name, amount(richest, values) - (richest.step ?? 1)];
  const helped = afforded(choice, field, new Map([...values, gift]), wanted);
  return helped > now ? [gift, [field.name, helped]] : [];
}
