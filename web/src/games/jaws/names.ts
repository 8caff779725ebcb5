// What the API's computer players are called. Lists of games need these without loading the art.

export const CREW_RIVALS = {
  idle: "The Nap Club",
  random: "The Day Trip",
  chaser: "The Posse",
  tracker: "The Institute",
  best: "The Old Guard",
};

export const SHARK_RIVALS = { drifter: "Nibbles", router: "Gobbler", cunning: "Sir Sly", best: "Old Scar" };
