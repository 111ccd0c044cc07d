
// The order form. Its text is read by src/star/io/sc-order-text.c.
const choices = JSON.parse(document.getElementById("choices").textContent);
const travel = new Travel(choices);
const yards = choices.systems.filter((system) => "stockpile" in system);
const builds = choices.builds.map((build) => ({ ...build }));
const orderText = document.getElementById("order-text");
const copyButton = document.getElementById("copy");
const copyLabel = copyButton.textContent;

const MAX_OPTIONS = 80;
const MAX_POINTS = 10000000;
// Mail programs break lines longer than this, which would turn a comment into a bad order.
const MAX_LINE = 64;

function say(key, ...values) {
  return choices.words[key].replace(/\{(\d)\}/g, (_, index) => values[index]);
}

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function named(element, name) {
  element.setAttribute("aria-label", name);
  return element;
}

function fold(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function describeMove(fleet) {
  const names = fleet.waypoints.map((id) => travel.byId.get(id).name).join(", ");
  const order = names ? `move ${fleet.number} to ${fleet.waypoints.join(" ")}` : `hold ${fleet.number}`;
  const comment = [...` # ${fleet.name}${names && ": " + names}`];
  return order + comment.slice(0, Math.max(0, MAX_LINE - order.length)).join("");
}

// A ship that the player does not name is numbered, as in "Frigate 2".
function suggestNames() {
  const taken = new Set([...choices.shipNames, ...builds.map((build) => build.name.trim())]);
  for (const build of builds.filter((each) => !each.name.trim())) {
    const stem = build.shipClass || say("ship");
    let number = 1;
    while (taken.has(`${stem} ${number}`)) number++;
    taken.add((build.nameField.placeholder = `${stem} ${number}`));
  }
}

function describeBuild(build) {
  const name = build.name.trim() || build.nameField.placeholder;
  const shipClass = build.shipClass || name.startsWith("[") ? `[${build.shipClass}] ` : "";
  return `build at ${build.yard} for ${build.points} ${shipClass}${name}`;
}

function writeOrders() {
  suggestNames();
  const heading = ["Starchart orders", `token ${choices.token}`, `turn ${choices.turn}`];
  const orders = [...choices.fleets.map(describeMove), ...builds.map(describeBuild)];
  orderText.value = [...heading, ...orders, "end", ""].join("\n");
  copyButton.textContent = copyLabel;
}

function describeLeg(from, system, turns) {
  const distance = travel.distance(from, system).toLocaleString(undefined, { maximumSignificantDigits: 3 });
  const time = turns === Infinity ? say("noRoute") : say("turns", turns);
  return [system.name, system.owner, distance, time].filter(Boolean).join(" · ");
}

function makeFleetCard(fleet) {
  const legs = make("ol");
  const outlook = make("p");
  const search = named(make("input", { type: "search", placeholder: say("search") }), say("search"));
  const picker = named(make("select"), say("addWaypoint"));

  function offerWaypoints() {
    const from = travel.byId.get(fleet.waypoints[fleet.waypoints.length - 1]) ?? fleet;
    const wanted = fold(search.value.trim());
    const found = choices.systems.filter((each) => each.id !== from.id && fold(each.name).includes(wanted));
    const options = travel.nearestFirst(from, found).slice(0, MAX_OPTIONS).map((system) => {
      const turns = travel.turns(from, system, fleet.speed);
      return make("option", { value: system.id }, describeLeg(from, system, turns));
    });
    picker.replaceChildren(make("option", { value: "" }, say("addWaypoint")), ...options);
  }

  function showCourse() {
    let from = fleet;
    let arrival = choices.turn;
    legs.replaceChildren();
    fleet.waypoints.forEach((id, index) => {
      const system = travel.byId.get(id);
      const turns = travel.turns(from, system, fleet.speed);
      const remove = make("button", { type: "button", onclick: () => change(index, 1) }, say("remove"));
      legs.append(make("li", { className: "row" }, make("span", {}, "→ " + describeLeg(from, system, turns)), remove));
      arrival += turns;
      from = system;
    });
    outlook.className = arrival === Infinity ? "warning" : "";
    if (from === fleet) outlook.textContent = say("holds");
    else outlook.textContent = arrival === Infinity ? say("noRoute") : say("arrival", arrival);
    offerWaypoints();
  }

  function change(...splice) {
    fleet.waypoints.splice(...splice);
    search.value = "";
    showCourse();
    writeOrders();
  }

  search.oninput = offerWaypoints;
  picker.onchange = () => picker.value && change(fleet.waypoints.length, 0, Number(picker.value));
  showCourse();
  const title = [make("legend", {}, fleet.name), make("p", {}, `${fleet.place} · ${fleet.size}`)];
  return make("fieldset", {}, ...title, legs, outlook, make("div", { className: "fields waypoint" }, picker, search));
}

// Builds are paid in order, and one that is refused costs nothing.
function showFunds() {
  const pooled = "treasury" in choices;
  const account = (yard) => (pooled ? 0 : yard);
  const funds = new Map(yards.map((yard) => [account(yard.id), pooled ? choices.treasury : yard.stockpile]));
  const add = (build, amount) => funds.set(account(build.yard), (funds.get(account(build.yard)) ?? 0) + amount);

  choices.builds.forEach((paid) => add(paid, paid.points));
  for (const build of builds) {
    const left = (funds.get(account(build.yard)) ?? 0) - build.points;
    build.note.className = left < 0 ? "warning" : "";
    build.note.textContent = left < 0 ? say("short", -left) : say("left", left);
    if (left >= 0) add(build, -build.points);
  }
}

function describeYard(yard) {
  return "treasury" in choices ? yard.name : `${yard.name} · ${yard.stockpile}`;
}

function makeBuildCard(build) {
  const option = (value, text) => make("option", { value }, text);
  const field = (key, control) => make("label", {}, say(key), control);
  const yard = make("select", {}, ...yards.map((each) => option(each.id, describeYard(each))));
  const designs = choices.classes.map((each) => option(each.name, `${each.name} · ${each.points}`));
  const shipClass = make("select", {}, ...designs, option("", say("ownDesign")));
  const name = make("input", { value: build.name, maxLength: 40 });
  const points = make("input", { type: "number", min: 0, max: MAX_POINTS, value: build.points });
  const remove = make("button", { type: "button" }, say("remove"));
  const fields = [field("shipyard", yard), field("shipClass", shipClass), field("shipName", name), field("points", points)];

  build.note = make("p");
  build.nameField = name;
  yard.value = build.yard;
  shipClass.value = build.shipClass;
  points.disabled = build.shipClass !== "";
  const footer = make("div", { className: "row" }, build.note, remove);
  const card = make("fieldset", {}, make("div", { className: "fields" }, ...fields), footer);

  card.oninput = card.onchange = () => {
    const design = choices.classes.find((each) => each.name === shipClass.value);
    points.disabled = Boolean(design);
    if (design) points.value = design.points;
    build.yard = Number(yard.value) || build.yard;
    build.shipClass = shipClass.value;
    build.name = name.value;
    build.points = Math.min(Math.max(Math.round(Number(points.value)), 0), MAX_POINTS);
    showFunds();
    writeOrders();
  };
  remove.onclick = () => {
    builds.splice(builds.indexOf(build), 1);
    card.remove();
    showFunds();
    writeOrders();
  };
  return card;
}

function makeShipyards() {
  const cards = make("div", {}, ...builds.map(makeBuildCard));
  const add = make("button", { type: "button", id: "add-build" }, say("addBuild"));

  add.onclick = () => {
    const richest = yards.reduce((best, yard) => (yard.stockpile > best.stockpile ? yard : best));
    const design = choices.classes[0] ?? { name: "", points: 100 };
    const build = { yard: richest.id, name: "", shipClass: design.name, points: design.points };
    builds.push(build);
    cards.append(makeBuildCard(build));
    showFunds();
    writeOrders();
  };
  add.disabled = yards.length === 0;
  showFunds();
  return [make("h3", {}, say("builds")), cards, add];
}

// A page opened from a file may have no navigator.clipboard, while execCommand works everywhere.
copyButton.onclick = () => {
  orderText.select();
  orderText.setSelectionRange(0, orderText.value.length);
  if (document.execCommand("copy")) copyButton.textContent = say("copied");
};

document.getElementById("form").append(...choices.fleets.map(makeFleetCard), ...makeShipyards());
writeOrders();
