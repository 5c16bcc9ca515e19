# A model-written world for the benchmarks.
name: Dry Fork
description: a cattle town at the end of the railroad, in the year 1878
currency: [dollars, dollar, bucks]
history: |
  Dry Fork grew up around a water tank when the railroad ran out of money in 1871. The silver mine on Buzzard Ridge
  closed four years later, and the town has lived on cattle ever since.

  The Harlan gang robbed the Dry Fork bank last spring. Only Eli Harlan, the youngest brother, was caught.
lore: |
  The stagecoach leaves the depot on Tuesdays and Fridays, and takes two days to reach Fort Mercy.

  Coyote Canyon floods without warning in August. Rustlers use Coyote Canyon to hide stolen stock.

places:
  store: {name: the general store, description: Flour and hardware under one tin roof., aliases: [mercantile, general store]}
  gunshop: {name: the gun shop, description: A narrow shop that smells of oil., aliases: [gunsmith's]}
  jail: {name: the jail, description: Two cells and the sheriff's desk., aliases: [jailhouse, sheriff's office]}
  saloon: {name: the saloon, description: Drink and cards from noon until dawn., aliases: [bar, Silver Spur]}
  stable: {name: the livery stable, description: Horses are boarded and hired here., aliases: [livery, stables]}
  depot: {name: the train depot, description: The train and the stagecoach stop here., aliases: [station, depot]}
  hotel: {name: the hotel, description: Six beds and one bathtub., aliases: [boarding house]}
  canyon: {name: Coyote Canyon, description: A dry gorge five miles west., aliases: [canyon]}

items:
  lantern: {name: lantern, description: A tin lantern that burns coal oil., aliases: [lamp], price: 6, floor: 4}
  saddle: {name: saddle, description: A double-rigged stock saddle., price: 45, floor: 36}
  coffee: {name: sack of coffee, description: Five pounds of roasted beans., aliases: [coffee], price: 2}
  boots: {name: pair of boots, description: Calfskin riding boots., aliases: [boots], price: 14, floor: 10}
  rifle: {name: rifle, description: A lever-action repeater., aliases: [repeater, Winchester], price: 60, floor: 48}
  revolver: {name: revolver, description: A single-action forty-five., aliases: [pistol, six-shooter], price: 25, floor: 20}
  cartridges: {name: box of cartridges, description: Fifty rounds., aliases: [cartridges, ammo, bullets], price: 3}
  knife: {name: bowie knife, description: Nine inches of steel., aliases: [knife], price: 8, floor: 6}
  pelt: {name: beaver pelt, description: A cured winter skin., aliases: [pelt], price: 10, resale: 5}
  canteen: {name: canteen, description: A dented army canteen.}
  letter: {name: letter, description: A sealed letter from back east., aliases: [envelope]}
  ledger: {name: ledger, description: The store's book of accounts., aliases: [account book]}
  badge: {name: deputy's badge, description: A tin star., aliases: [badge, tin star]}

quests:
  stolen_ledger:
    name: The Stolen Ledger
    request: bring back the ledger that a drifter stole from your counter
    aliases: [ledger, account book]
    done_when: inventory.ledger
    reward: {money: 15}
  rustlers:
    name: Rustlers in the Canyon
    request: drive the rustlers out of Coyote Canyon
    aliases: [rustlers, cattle thieves]
    done_when: flags.rustlers_gone
    reward: {money: 50}

actions:
  release_prisoner:
    examples:
      - Release the prisoner.
      - Let Eli Harlan go.
      - Unlock the cell.
      - Set the boy free, sheriff.
      - I want Eli out of that cell.
      - Please open the cell door.
    deed: unlocked the cell and let Eli Harlan go
    once: true
    when: flags.has_pardon
    sets: {flags.eli_free: true}
    fact: Eli Harlan has been let out of jail.
    refusal: Not without the judge's pardon.
  send_telegram:
    examples:
      - Send the telegram to the marshal.
      - Wire the marshal.
      - Telegraph Fort Mercy for help.
      - Please send word to the marshal.
      - I need a telegram sent.
      - Get on the telegraph and call for the marshal.
    deed: wired the marshal at Fort Mercy to come with his men
    once: true
    sets: {flags.marshal_called: true}
    fact: The marshal has been sent for.
  clean_gun:
    examples:
      - Clean my gun.
      - Can you oil my weapon?
      - My gun needs a cleaning.
      - Scrub out this barrel for me.
      - Please service my firearm.
    deed: cleaned and oiled the player's gun
    sets: {flags.gun_clean: true}

characters:
  storekeeper:
    name: Martha Pell
    role: the keeper of the general store, who also works the telegraph
    personality: brisk, thrifty and fond of gossip
    background: You came west from Ohio and have run the store alone since your husband died.
    knowledge:
      - A drifter stole your ledger last week.
      - The marshal at Fort Mercy will come if you wire him, but he will only come once.
    cannot_know: [automobiles, computers]
    samples:
      - {player: "Busy day?", reply: "Plenty of lookers, and precious few payers."}
    location: store
    actions: [point, open_shop, trade, give_quest, complete_quest, give_item, take_item, call_guards, end_conversation, send_telegram]
    sells: [lantern, saddle, coffee, boots]
    buys: [pelt]
    takes: [letter, ledger]
    gives:
      canteen: {once: true}
    quests: [stolen_ledger]
  gunsmith:
    name: Otto Brandt
    role: the gunsmith
    personality: gruff, slow-spoken and proud of your work
    background: You were an armourer in the war and do not like to talk about it.
    knowledge:
      - You clean any gun for nothing, because you cannot bear to see rust.
    cannot_know: [automobiles, computers]
    samples:
      - {player: "Do your guns shoot straight?", reply: "The guns do. The customers, not always."}
    location: gunshop
    actions: [point, open_shop, trade, call_guards, end_conversation, clean_gun]
    sells: [rifle, revolver, cartridges, knife]
  sheriff:
    name: Wade Colter
    role: the sheriff
    personality: dry, tired and fair
    background: You have kept the peace here for six years, with two deputies.
    knowledge:
      - Eli Harlan is in your cell, and stays there unless the judge pardons him.
      - Rustlers are camped in Coyote Canyon.
    cannot_know: [automobiles, computers]
    samples:
      - {player: "Quiet town?", reply: "It was, until about a minute ago."}
    location: jail
    actions: [point, lead, follow, stop_following, give_quest, complete_quest, give_item, take_item, call_guards, end_conversation, release_prisoner]
    takes: [letter, revolver]
    gives:
      badge: {once: true, when: quests.rustlers is active}
    quests: [rustlers]
