# A model-written world for the benchmarks.
name: Lower Brassgate
description: a gaslit undercity of pipes and steam engines beneath a great capital
currency: [cogs, cog]
history: |
  Lower Brassgate was roofed over after the Great Flood, when the rich built Highgate on top of it.

  The Pipefitters' Guild has run Lower Brassgate since the Boiler Strike of twelve years ago.
lore: |
  The greyfog is a poisonous vapour that rises from the Sump every night.

  The Old Cistern has been sealed behind its floodgate for nine years. Once opened, the floodgate can never be shut.
places:
  workshop: {name: the workshop, aliases: [tinker's shop], description: Odile's bench and shop.}
  market: {name: the Drip Market, aliases: [market, bazaar], description: Stalls under a leaking aqueduct.}
  pumphouse: {name: the pumphouse, aliases: [pumping station], description: The seat of the Pipefitters' Guild.}
  tavern: {name: the Rusty Kettle, aliases: [tavern, pub, inn], description: Gin and beds.}
  gasworks: {name: the gasworks, description: It feeds every lamp below.}
  lift: {name: the Grand Lift, aliases: [lift, elevator], description: The only way up to Highgate.}
  sump: {name: the Sump, aliases: [sewers], description: The lowest tunnels.}
items:
  pistol: {name: steam pistol, aliases: [pistol, gun], price: 120, floor: 95}
  grapple: {name: grappling hook, aliases: [grapple, hook], price: 55, floor: 42}
  watch: {name: pocket watch, aliases: [watch, timepiece], price: 40, floor: 30}
  spanner: {name: spanner, aliases: [wrench], price: 12}
  lamp: {name: carbide lamp, aliases: [lamp], price: 20}
  respirator: {name: respirator, aliases: [gas mask, mask], price: 65, floor: 50, description: It keeps out the greyfog.}
  lockpicks: {name: set of lockpicks, aliases: [lockpicks, picks], price: 35, floor: 28}
  tonic: {name: lung tonic, aliases: [tonic, medicine], price: 8}
  pie: {name: eel pie, aliases: [pie], price: 3}
  copper: {name: copper scrap, aliases: [copper, scrap], price: 14, resale: 7}
  spoon: {name: silver spoon, aliases: [spoon], price: 22, resale: 11}
  core: {name: automaton's core, aliases: [core, clockwork heart], description: The heart of the rogue automaton.}
  pass: {name: lift pass, aliases: [pass, permit], description: It admits one to the Grand Lift.}
  parcel: {name: brown parcel, aliases: [parcel, package]}
  gin: {name: bottle of gin, aliases: [gin]}
quests:
  rogue_automaton:
    name: The Rogue Automaton
    request: stop the rogue automaton in the Sump and bring back its core
    aliases: [the automaton, the machine]
    done_when: inventory.core
    reward: {money: 90}
  gas_leak:
    name: The Gas Leak
    request: seal the leaking gas main behind the workshop
    aliases: [the leak, the gas main]
    done_when: flags.leak_sealed
    reward: {money: 30, items: {spanner: 1}}
actions:
  open_floodgate:
    examples:
      - Open the floodgate.
      - Raise the gate to the Old Cistern.
      - Drain the cistern.
      - Please unseal the floodgate.
      - Turn the wheel and let the water out.
      - I need the floodgate opened.
      - Can you open the sluice for me?
      - Lift the sluice gate now.
      - It is time to empty the Old Cistern.
      - Release the water.
      - Unlock the cistern gate.
    deed: opened the floodgate and drained the Old Cistern
    when: flags.tunnels_cleared
    once: true
    sets: {flags.floodgate_open: true}
    fact: The floodgate is open and the Old Cistern is drained.
    refusal: That wheel stays as it is.
  erase_record:
    examples:
      - Erase my police record.
      - Make my file disappear.
      - Wipe my name from the constables' books.
      - I am calling in my favour, clear my record.
      - Have your clerk burn my file.
      - Can you get rid of my record?
      - Clear my name with the constabulary.
      - Please destroy my charge sheet.
      - I want my criminal record gone.
      - Get my warrant torn up.
      - Take me off the wanted list.
    deed: had a clerk destroy the player's police record, a favour that can be done only once
    when: flags.wanted
    once: true
    sets: {flags.wanted: false}
    fact: The player's police record has been destroyed.
    refusal: My clerk can do nothing for you.
  oil_arm:
    examples:
      - Oil my mechanical arm.
      - Can you service my arm?
      - My brass arm needs oiling.
      - Grease these joints for me.
      - Give my arm a tune-up.
      - Please lubricate my clockwork arm.
      - My elbow is seizing, oil it.
      - Put some oil on my prosthetic.
      - Would you see to my metal hand?
      - I want my arm serviced.
    deed: oiled the player's mechanical arm
    sets: {flags.arm_oiled: true}
small_talk:
  - How bad is the fog tonight?
  - Tell me about the Old Cistern.
  - What do the constables keep on file?
  - Who runs this place?
characters:
  tinker:
    name: Odile
    role: a tinker and gunsmith
    personality: brisk, proud and easily distracted
    background: You built engines in Highgate until one of them blew up a duke's conservatory.
    knowledge: [You oil the player's mechanical arm for nothing., A gas main is leaking behind your workshop.]
    cannot_know: [computers, television]
    samples:
      - {player: "Is that safe?", reply: Mostly. Stand a little further left.}
    location: workshop
    actions: [point, open_shop, trade, give_quest, complete_quest, oil_arm, end_conversation]
    sells: [pistol, grapple, watch, spanner, lamp]
    buys: [copper]
    quests: [gas_leak]
  fence:
    name: Nib
    role: a pedlar and fence
    personality: sly, chatty and quick on his feet
    background: You grew up in the drains and know every tunnel.
    knowledge: [A police clerk owes you one favour and could destroy one record., Beds are at the Rusty Kettle.]
    samples:
      - {player: "Is this stolen?", reply: "Rehomed, friend. Rehomed."}
    location: market
    actions: [point, open_shop, trade, take_item, follow, stop_following, lead, erase_record, end_conversation]
    sells: [respirator, lockpicks, tonic, pie]
    buys: [spoon]
    takes: [parcel, gin]
  warden:
    name: Warden Crake
    role: the warden of the pumphouse
    personality: stern, weary and honest
    background: You led the Boiler Strike and now keep the pumps running.
    knowledge:
      - You alone can open the floodgate, once the tunnels are cleared of people.
      - A rogue automaton is loose in the Sump.
      - You issue one lift pass to anyone who asks.
    location: pumphouse
    actions: [point, give_quest, complete_quest, give_item, take_item, open_floodgate, call_guards, end_conversation]
    quests: [rogue_automaton]
    takes: [parcel, gin, core]
    gives:
      pass: {once: true}
