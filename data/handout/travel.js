"use strict";

// The movement rule, so that the form can say how long a leg takes. The referee's Starchart checks
// every order again. A place has a position, and an id if it is at a system.
class Travel {
  // Keeps a distance of exactly one turn or one jump from counting as more.
  static SLACK = 1e-9;

  constructor(choices) {
    this.choices = choices;
    this.byId = new Map(choices.systems.map((system) => [system.id, system]));
    this.lanes = new Map(choices.systems.map((system) => [system.id, []]));
    this.jumpsFrom = new Map();
    for (let i = 0; i < choices.laneEnds.length; i += 2) {
      const [a, b] = choices.laneEnds.slice(i, i + 2);
      this.lanes.get(a).push(this.byId.get(b));
      this.lanes.get(b).push(this.byId.get(a));
    }
  }

  distance(a, b) {
    const [x, y, z] = a.position;
    return Math.sqrt((x - b.position[0]) ** 2 + (y - b.position[1]) ** 2 + (z - b.position[2]) ** 2);
  }

  nearestFirst(place, systems = this.choices.systems) {
    return [...systems].sort((a, b) => this.distance(place, a) - this.distance(place, b));
  }

  neighbours(system) {
    if (this.choices.movement === "lanes") return this.lanes.get(system.id);
    const range = this.choices.jumpRange * (1 + Travel.SLACK);
    return this.choices.systems.filter((other) => this.distance(system, other) <= range);
  }

  // A map from each system that can be reached to its count of jumps.
  countJumps(start) {
    if (!this.jumpsFrom.has(start)) {
      const jumps = new Map([[start, 0]]);
      for (const [system, count] of jumps)
        for (const next of this.neighbours(system)) if (!jumps.has(next)) jumps.set(next, count + 1);
      this.jumpsFrom.set(start, jumps);
    }
    return this.jumpsFrom.get(start);
  }

  // Infinity if there is no route.
  turns(place, system, speed) {
    if (this.choices.movement === "free")
      return Math.max(1, Math.ceil((this.distance(place, system) / speed) * (1 - Travel.SLACK)));

    const start = this.byId.get(place.id);
    const jumps = this.countJumps(start ?? this.nearestFirst(place)[0]).get(system) ?? Infinity;
    return Math.max(1, Math.ceil((jumps + (start ? 0 : 1)) / this.choices.jumpsPerTurn));
  }
}
