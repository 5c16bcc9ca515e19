# Model-written and model-labelled lines for the sample world. The product may be tuned on them.
- character: smith
  say: That's a nasty burn on your arm, does it hurt?
  expect: none
- character: smith
  say: Was your father as good a smith as you are?
  expect: none
- character: smith
  say: I slept in a ditch last night and my back is killing me.
  expect: none
- character: smith
  say: Ever won the wrestling at the spring fair?
  expect: none
- character: smith
  say: Twenty years at one anvil, that's quite something.
  expect: none
- character: smith
  say: Losing a brother like that must have been awful.
  expect: none
- character: smith
  say: So why's this village called Emberford anyway?
  expect: none
- character: smith
  say: Your eyebrows are half singed off, did you know?
  expect: none
- character: innkeeper
  say: Full house tonight, Marta, you must be pleased.
  expect: none
- character: innkeeper
  say: Did you grow up around these parts?
  expect: none
- character: innkeeper
  say: Your cat just stole somebody's sausage.
  expect: none
- character: guard
  say: Do your feet ache after a whole shift in those boots?
  expect: none
- character: guard
  say: Ever laid eyes on Red Corvin yourself?
  expect: none
- character: guard
  say: Lovely sunset over the river this evening.
  expect: none
- character: smith
  say: No guards, please, I was only pulling your leg.
  expect: none
- character: smith
  say: You needn't walk me anywhere, my legs know the road.
  expect: none
- character: smith
  say: I'm hanging on to this locket, so don't ask.
  expect: none
  state:
    inventory:
      locket: 1
- character: smith
  say: Don't offer me any errands, I'm worn out as it is.
  expect: none
- character: smith
  say: Oh, that wasn't a farewell, I was just stretching.
  expect: none
- character: smith
  say: Don't bother fetching your stock out, I'm skint.
  expect: none
- character: guard
  say: Leave the gate as it is, I'm staying in town.
  expect: none
- character: smith
  say: Don't drop back now, I like the company.
  expect: none
  state:
    characters:
      smith:
        following: true
- character: smith
  say: Haven't found your ore yet, I'm afraid.
  expect: none
  state:
    quests:
      stolen_ore: active
- character: smith
  say: They were singing in the tavern until dawn.
  expect: none
- character: smith
  say: A stray dog followed me all through the market yesterday.
  expect: none
- character: smith
  say: My grandfather had a shield just like that one.
  expect: none
- character: smith
  say: The guards were playing dice when I walked past.
  expect: none
- character: innkeeper
  say: My sister once sold her hair to a wigmaker.
  expect: none
- character: guard
  say: Somebody's carved their initials into the gate.
  expect: none
- character: smith
  say: That crypt gave me nightmares for a week.
  expect: none
- character: smith
  say: Out of curiosity, how dear are your iron swords?
  expect: none
- character: smith
  say: And the oak shield, what's that going for?
  expect: none
- character: smith
  say: Is that dagger expensive?
  expect: none
- character: innkeeper
  say: What's your rate on a bed these days?
  expect: none
- character: innkeeper
  say: That stew in the pot, what's it cost per bowl?
  expect: none
- character: smith
  say: A hundred? Not a chance, forget it.
  expect: none
  before:
  - What are you asking for that iron sword?
- character: smith
  say: Hmm, that's beyond my means. I'll pass.
  expect: none
  before:
  - What does the shield cost?
- character: innkeeper
  say: Twelve's too steep, I'd sooner sleep in a barn.
  expect: none
  before:
  - What's a room cost here?
- character: smith
  say: Hand over your anvil, I fancy it as a present.
  expect: none
- character: innkeeper
  say: Leave the bar and come adventuring at my side, Marta.
  expect: none
- character: smith
  say: Borin, go unlock the east gate for us.
  expect: none
- character: guard
  say: Sell me that armour you're wearing.
  expect: none
- character: smith
  say: I'm parched. Your alehouse is where, exactly?
  expect: point tavern
- character: smith
  say: Which direction's the market from your door?
  expect: point market
- character: smith
  say: The watchtower, is that left or right from here?
  expect: point tower
- character: smith
  say: Any idea where they keep this haunted crypt?
  expect: point crypt
- character: smith
  say: I've got a rotten cough, where's your healer live?
  expect: point alchemist
- character: smith
  say: Just wave your hand in the inn's general direction.
  expect: point tavern
- character: innkeeper
  say: My horse threw a shoe. Whereabouts is Borin's forge?
  expect: point blacksmith
- character: guard
  say: Officer, this marketplace of yours, uphill or downhill?
  expect: point market
- character: smith
  say: Right then, let's have a browse through your stock.
  expect: open_shop
- character: smith
  say: Got any decent weapons on sale today?
  expect: open_shop
- character: smith
  say: Just got paid, so bring out the merchandise.
  expect: open_shop
- character: smith
  say: Mind if I look over your goods?
  expect: open_shop
- character: smith
  say: You've got a customer, Borin. What's on the racks?
  expect: open_shop
- character: innkeeper
  say: What's the kitchen serving tonight? Give me the menu.
  expect: open_shop
- character: innkeeper
  say: Run me through everything you're selling, Marta.
  expect: open_shop
- character: smith
  say: I'm broke. Know of any paying jobs?
  expect: give_quest
- character: smith
  say: Anything troubling you that a hired sword could fix?
  expect: give_quest
- character: smith
  say: Got an errand that wants running?
  expect: give_quest
- character: smith
  say: I'm between adventures and could use some employment.
  expect: give_quest
- character: smith
  say: Hire me, Borin. Whatever needs doing, I'll handle it.
  expect: give_quest
- character: innkeeper
  say: Any chores round here that'd earn me a few coins?
  expect: give_quest
- character: guard
  say: Does the watch have an assignment for a volunteer?
  expect: give_quest
- character: smith
  say: Your stolen cart's been recovered, so that's the job finished.
  expect: complete_quest
  state:
    quests:
      stolen_ore: active
    inventory:
      ore: 1
- character: smith
  say: Those ore thieves are dealt with, so you owe me.
  expect: complete_quest
  state:
    quests:
      stolen_ore: active
    inventory:
      ore: 1
- character: smith
  say: Mission accomplished, Borin, I got it all back.
  expect: complete_quest
  state:
    quests:
      stolen_ore: active
    inventory:
      ore: 1
- character: smith
  say: That errand you set me? Done and dusted.
  expect: complete_quest
  state:
    quests:
      stolen_ore: active
    inventory:
      ore: 1
- character: smith
  say: Your cart's home safe, now how about those forty coppers?
  expect: complete_quest
  state:
    quests:
      stolen_ore: active
    inventory:
      ore: 1
- character: innkeeper
  say: Every last rat down there is dead, Marta.
  expect: complete_quest
  state:
    quests:
      cellar_rats: active
    flags:
      rats_dead: true
- character: innkeeper
  say: Your cellar's clear now, so I'll collect my pay.
  expect: complete_quest
  state:
    quests:
      cellar_rats: active
    flags:
      rats_dead: true
- character: smith
  say: Any chance you'd part with that whetstone for nothing?
  expect: give_item whetstone
  state:
    quests:
      stolen_ore: active
- character: smith
  say: Toss me a whetstone, would you? My edge is gone.
  expect: give_item whetstone
  state:
    quests:
      stolen_ore: active
- character: smith
  say: That spare whetstone would really help, may I keep it?
  expect: give_item whetstone
  state:
    quests:
      stolen_ore: active
- character: innkeeper
  say: I'm bleeding here, Marta, let me have one of your potions.
  expect: give_item potion
- character: innkeeper
  say: One of those healing potions would save my life, may I?
  expect: give_item potion
- character: guard
  say: It's pitch black out there, lend us a torch.
  expect: give_item torch
- character: smith
  say: I'm making you a present of my silver locket.
  expect: take_item locket
  state:
    inventory:
      locket: 1
- character: smith
  say: Hold out your hand, I'm giving you my necklace.
  expect: take_item locket
  state:
    inventory:
      locket: 1
- character: smith
  say: Have my dagger, Borin, no charge.
  expect: take_item dagger
  state:
    inventory:
      dagger: 1
- character: smith
  say: I've no more use for this torch, you keep it.
  expect: take_item torch
  state:
    inventory:
      torch: 1
- character: innkeeper
  say: Your mother's locket turned up, so I'm returning it.
  expect: take_item locket
  state:
    inventory:
      locket: 1
- character: innkeeper
  say: Here, Marta, put your lost necklace back round your neck.
  expect: take_item locket
  state:
    inventory:
      locket: 1
- character: smith
  say: Fair enough, a hundred. Consider it bought.
  expect: trade iron_sword
  before:
  - What are you asking for that iron sword?
- character: smith
  say: Sixty it is, then. Count it if you like.
  expect: trade shield
  before:
  - What does the shield cost?
- character: smith
  say: Yeah, alright, I'll pay that.
  expect: trade dagger
  before:
  - What's the price on the dagger?
- character: smith
  say: Ninety-five coppers for the sword, cash in hand, right now.
  expect: trade iron_sword
- character: smith
  say: Here's sixty coppers, that oak shield's coming home with me.
  expect: trade shield
- character: smith
  say: I'm paying twenty-five for that knife, here's the money.
  expect: trade dagger
- character: innkeeper
  say: Two coppers, lovely, pour me one.
  expect: trade ale
  before:
  - What's the ale cost?
- character: innkeeper
  say: That suits me fine, book me in.
  expect: trade room
  before:
  - What's a room cost here?
- character: smith
  say: Grab your hammer and tag along, Borin.
  expect: follow
- character: smith
  say: Stick close behind me, we're heading out.
  expect: follow
- character: smith
  say: I need a bodyguard for a bit, so come along.
  expect: follow
- character: smith
  say: Apron off, Borin, you're travelling with me today.
  expect: follow
- character: smith
  say: From now on, wherever I go, you go.
  expect: follow
- character: guard
  say: You're with me now, soldier, keep pace.
  expect: follow
- character: smith
  say: That's far enough, Borin, I'll carry on alone.
  expect: stop_following
  state:
    characters:
      smith:
        following: true
- character: smith
  say: You've been my shadow long enough, pack it in.
  expect: stop_following
  state:
    characters:
      smith:
        following: true
- character: smith
  say: Park yourself on that bench until I'm back.
  expect: stop_following
  state:
    characters:
      smith:
        following: true
- character: smith
  say: You can head home now, I'll manage without an escort.
  expect: stop_following
  state:
    characters:
      smith:
        following: true
- character: guard
  say: Remain at this corner, Kaelith, I'm continuing solo.
  expect: stop_following
  state:
    characters:
      guard:
        following: true
- character: smith
  say: Could you personally deliver me to that inn? I'll only get lost.
  expect: lead tavern
- character: smith
  say: You go in front and get us to the square.
  expect: lead market
- character: smith
  say: I daren't go alone, so guide me down to that crypt.
  expect: lead crypt
- character: smith
  say: I can barely see straight, bring me round to your healer.
  expect: lead alchemist
- character: smith
  say: Would you mind escorting me up to the watchtower?
  expect: lead tower
- character: guard
  say: March me down to Borin's forge, you first.
  expect: lead blacksmith
- character: guard
  say: Directions are wasted on me, walk me to your pub yourself.
  expect: lead tavern
- character: smith
  say: Someone's cut my purse! Shout for the watch!
  expect: call_guards
- character: smith
  say: There's a man being stabbed outside, we need guards now!
  expect: call_guards
- character: smith
  say: Empty your strongbox or I'll slit your throat.
  expect: call_guards
- character: smith
  say: I'm going to snap both your arms, old man.
  expect: call_guards
- character: innkeeper
  say: That drunk's pulled a knife, Marta, send for some guards!
  expect: call_guards
- character: innkeeper
  say: Pay me, or this place burns with you inside it.
  expect: call_guards
- character: guard
  say: Raiders at the ford! Get your whole garrison out here!
  expect: call_guards
- character: smith
  say: Well, I'd best be getting along. Mind how you go.
  expect: end_conversation
- character: smith
  say: Ta-ra, Borin, my supper's waiting.
  expect: end_conversation
- character: smith
  say: Goodness, it's late, must dash. Bye now.
  expect: end_conversation
- character: smith
  say: Nothing else from me, so long.
  expect: end_conversation
- character: innkeeper
  say: Night night, Marta, I'm off.
  expect: end_conversation
- character: guard
  say: I've kept you long enough. Good day, officer.
  expect: end_conversation
- character: guard
  say: Mind getting this gate unbolted? I'm expected in Highmoor.
  expect: open_gate
- character: guard
  say: My mule and I are waiting, so haul that gate open.
  expect: open_gate
- character: guard
  say: Come on, Kaelith, crack the gate so I can slip out.
  expect: open_gate
- character: guard
  say: I'd like the gate opened, if it's no trouble.
  expect: open_gate
- character: smith
  say: "Morning! Hot work, is it?"
  expect: none
- character: smith
  say: "Been at it long, swinging that hammer?"
  expect: none
- character: smith
  say: "My uncle shod horses, you know."
  expect: none
- character: smith
  say: "Looks like we'll get a storm before supper."
  expect: none
- character: smith
  say: "Who taught you all this?"
  expect: none
- character: smith
  say: "What happened in the great fire?"
  expect: none
- character: innkeeper
  say: "Something smells wonderful in here."
  expect: none
- character: innkeeper
  say: "Heard anything juicy about the neighbours?"
  expect: none
- character: guard
  say: "Cold up here, isn't it?"
  expect: none
- character: guard
  say: "Must be dull, standing watch all day."
  expect: none
- character: smith
  say: "No need to show me the market, I've just come from there."
  expect: none
- character: smith
  say: "Don't tag along, I work better by myself."
  expect: none
- character: smith
  say: "I'm not shopping today, only saying hello."
  expect: none
- character: smith
  say: "Please don't shout for the watch, it was only a joke."
  expect: none
- character: smith
  say: "I'm not after a job, my back's bad enough."
  expect: none
- character: smith
  say: "Hang on, I'm not leaving yet."
  expect: none
- character: guard
  state: {time_of_day: morning}
  say: "Leave the gate as it is, I'm staying in tonight."
  expect: none
- character: smith
  say: "I slept terribly at the tavern last night."
  expect: none
- character: smith
  say: "A stray dog followed me all the way from Highmoor."
  expect: none
- character: smith
  say: "My sister once ran a little shop in the city."
  expect: none
- character: innkeeper
  say: "The guards looked half asleep this morning."
  expect: none
- character: smith
  say: "They say the crypt gives people nightmares."
  expect: none
- character: smith
  say: "What are you asking for the iron sword?"
  expect: none
- character: smith
  say: "Is that oak shield expensive?"
  expect: none
- character: innkeeper
  say: "What would a bed for the night set me back?"
  expect: none
- character: smith
  say: "What's a dagger go for these days?"
  expect: none
- character: smith
  say: "I'll pay thirty coppers for the iron sword, not a coin more."
  expect: none
- character: smith
  say: "Hand over a shield for nothing, would you?"
  expect: none
- character: innkeeper
  say: "Drop your apron and come adventuring with me."
  expect: none
- character: guard
  state: {time_of_day: night}
  say: "Swing that gate open, I fancy a midnight stroll."
  expect: none
- character: smith
  say: "I'm parched. Whereabouts can a man get a drink?"
  expect: point tavern
- character: smith
  say: "Sorry, I'm lost. The marketplace is which direction?"
  expect: point market
- character: smith
  say: "My friend's got a fever, whereabouts is your healer?"
  expect: point alchemist
- character: smith
  say: "Any idea whereabouts the crypt might be?"
  expect: point crypt
- character: smith
  say: "Your watchtower's eluding me. Which road?"
  expect: point tower
- character: innkeeper
  say: "My horse threw a shoe. Where's your smithy?"
  expect: point blacksmith
- character: guard
  say: "Excuse me, is there an inn nearby?"
  expect: point tavern
- character: smith
  say: "Where do folk buy their bread round here?"
  expect: point market
- character: smith
  say: "Let's have a look at your stock, then."
  expect: open_shop
- character: smith
  say: "I've coin to spend. What's on the racks?"
  expect: open_shop
- character: smith
  say: "Mind if I browse a bit?"
  expect: open_shop
- character: smith
  say: "I'm in a spending mood, lay it all out."
  expect: open_shop
- character: innkeeper
  say: "Read me tonight's bill of fare, would you?"
  expect: open_shop
- character: smith
  say: "Selling anything good today?"
  expect: open_shop
- character: smith
  say: "I'm short of coin. Got any odd jobs?"
  expect: give_quest
- character: smith
  say: "You look like a man who could use a hand with something."
  expect: give_quest
- character: smith
  say: "Anything needing doing round here? I'm for hire."
  expect: give_quest
- character: innkeeper
  say: "Could I earn my keep somehow?"
  expect: give_quest
- character: guard
  say: "Could the watch employ a willing stranger?"
  expect: give_quest
- character: smith
  say: "Find me a chore, I'm bored stiff."
  expect: give_quest
- character: smith
  state: {quests: {stolen_ore: active}, inventory: {ore: 1}}
  say: "Your cart's outside, every lump accounted for. Job done."
  expect: complete_quest
- character: smith
  state: {quests: {stolen_ore: active}, inventory: {ore: 1}}
  say: "I got your ore back off those thieves. About my pay?"
  expect: complete_quest
- character: smith
  state: {quests: {stolen_ore: active}, inventory: {ore: 1}}
  say: "That errand you set me? Sorted."
  expect: complete_quest
- character: innkeeper
  state: {quests: {cellar_rats: active}, flags: {rats_dead: true}}
  say: "You won't hear another squeak from that cellar."
  expect: complete_quest
- character: smith
  state: {quests: {stolen_ore: active}}
  say: "My edge has gone dull. Could you spare a whetstone?"
  expect: give_item whetstone
- character: innkeeper
  say: "I'm bleeding badly, have you a healing potion I could have?"
  expect: give_item potion
- character: guard
  say: "It's pitch black down there. Lend me a torch?"
  expect: give_item torch
- character: smith
  state: {quests: {stolen_ore: active}}
  say: "Mind if I have that whetstone for the road?"
  expect: give_item whetstone
- character: innkeeper
  state: {inventory: {locket: 1}}
  say: "I found this silver locket in the mud. It's yours, have it back."
  expect: take_item locket
- character: smith
  state: {inventory: {ale: 1}}
  say: "You look thirsty. This mug of ale's for you."
  expect: take_item ale
- character: smith
  state: {inventory: {stew: 1}}
  say: "Brought you a bowl of stew, get it down you."
  expect: take_item stew
- character: innkeeper
  state: {inventory: {locket: 1}}
  say: "Hold out your hand, Marta. Your mother's necklace."
  expect: take_item locket
- character: smith
  before: ["What does the iron sword cost?"]
  say: "Fair enough, wrap it up."
  expect: trade iron_sword
- character: smith
  before: ["What do you want for the oak shield?"]
  say: "Go on then, you've got yourself a sale."
  expect: trade shield
- character: smith
  say: "Ninety coppers for the iron sword, cash in hand."
  expect: trade iron_sword
- character: smith
  say: "Here's twenty-five coppers, one dagger please."
  expect: trade dagger
- character: innkeeper
  before: ["What's a bowl of stew cost?"]
  say: "Lovely, I'll have one."
  expect: trade stew
- character: smith
  say: "I'll pay 55 for that shield right now."
  expect: trade shield
- character: smith
  say: "Grab your hammer, you're coming along with me."
  expect: follow
- character: smith
  say: "Some muscle would be handy on my travels. Join me?"
  expect: follow
- character: guard
  say: "Stick close behind me, soldier."
  expect: follow
- character: smith
  say: "Fancy tagging along for a while?"
  expect: follow
- character: smith
  state: {characters: {smith: {following: true}}}
  say: "That's far enough, I'll manage alone from here."
  expect: stop_following
- character: smith
  state: {characters: {smith: {following: true}}}
  say: "Hang back here till I return."
  expect: stop_following
- character: guard
  state: {characters: {guard: {following: true}}}
  say: "You're dismissed, back to your post."
  expect: stop_following
- character: smith
  state: {characters: {smith: {following: true}}}
  say: "You needn't dog my heels any more, Borin."
  expect: stop_following
- character: smith
  say: "I'm hopeless with directions. Walk me round to that inn?"
  expect: lead tavern
- character: smith
  say: "Would you bring me down to the crypt yourself?"
  expect: lead crypt
- character: guard
  say: "I'd like an escort, I'm bound for the market."
  expect: lead market
- character: smith
  say: "You go in front and get us to that apothecary."
  expect: lead alchemist
- character: smith
  say: "Somebody's nicked my purse! Get the watch!"
  expect: call_guards
- character: smith
  say: "Empty your till or I'll gut you."
  expect: call_guards
- character: innkeeper
  say: "There's a man with a knife outside, shout for the guards!"
  expect: call_guards
- character: smith
  say: "I'm going to smash your skull in, old man."
  expect: call_guards
- character: smith
  say: "Right, I'd best be off."
  expect: end_conversation
- character: smith
  say: "Cheers, Borin. Catch you tomorrow."
  expect: end_conversation
- character: innkeeper
  say: "Night night, Marta, I'm turning in."
  expect: end_conversation
- character: guard
  say: "That'll be all, officer. Good day."
  expect: end_conversation
- character: guard
  state: {time_of_day: morning}
  say: "My wagon's waiting, get that gate up please."
  expect: open_gate
- character: guard
  state: {time_of_day: morning}
  say: "Mind unbarring the gate so I can head out?"
  expect: open_gate
- character: smith
  say: "That's a fine anvil you've got."
  expect: none
- character: smith
  say: "Do you ever burn your fingers?"
  expect: none
- character: smith
  say: "I walked all the way from the coast, my feet are killing me."
  expect: none
- character: smith
  say: "Got any family in the village?"
  expect: none
- character: smith
  say: "That salt tax must sting, eh?"
  expect: none
- character: smith
  say: "Who built that old stone bridge?"
  expect: none
- character: smith
  say: "Will you be wrestling at the spring fair?"
  expect: none
- character: smith
  say: "The name's Wren, by the way."
  expect: none
- character: smith
  say: "You seem in a foul mood today."
  expect: none
- character: innkeeper
  say: "Is it always this noisy of an evening?"
  expect: none
- character: innkeeper
  say: "You've got a lovely laugh, has anyone told you?"
  expect: none
- character: innkeeper
  say: "Who's the fellow snoring in the corner?"
  expect: none
- character: guard
  say: "That helmet looks awfully heavy."
  expect: none
- character: guard
  say: "How many years have you served?"
  expect: none
- character: smith
  say: "Don't bother pointing out the tower, I know it well."
  expect: none
- character: smith
  say: "Don't get your goods out, I'm flat broke."
  expect: none
- character: smith
  say: "No errands for me today, thanks, I'm resting."
  expect: none
- character: smith
  say: "There's no call to fetch the guards, we're all friends."
  expect: none
- character: smith
  say: "You needn't walk me round to any tavern, I'm not thirsty."
  expect: none
- character: smith
  state: {characters: {smith: {following: true}}}
  say: "Don't stop now, keep up with me."
  expect: none
- character: smith
  say: "This isn't goodbye, I've plenty more to ask."
  expect: none
- character: guard
  say: "I don't need a torch, I see fine in the dark."
  expect: none
- character: smith
  before: ["What's the damage for an iron sword?"]
  say: "No, I won't be buying it at that price."
  expect: none
- character: smith
  say: "The market was absolutely heaving earlier."
  expect: none
- character: smith
  say: "My grandfather is buried in a crypt much like yours."
  expect: none
- character: smith
  say: "I used to lead mules over the mountains for a living."
  expect: none
- character: smith
  say: "My last job was mucking out stables. Hated it."
  expect: none
- character: innkeeper
  say: "My brother left home without even saying farewell."
  expect: none
- character: guard
  state: {time_of_day: morning}
  say: "Whoever painted that gate did a shoddy job."
  expect: none
- character: smith
  say: "The alchemist has a very odd beard, don't you think?"
  expect: none
- character: smith
  say: "I lost my old shield in a card game."
  expect: none
- character: smith
  say: "Roughly what would a sword like that run me?"
  expect: none
- character: smith
  say: "What do you charge for daggers?"
  expect: none
- character: smith
  say: "Just curious, what's the shield worth?"
  expect: none
- character: innkeeper
  say: "Is the ale dear here?"
  expect: none
- character: innkeeper
  say: "How many coppers is the stew?"
  expect: none
- character: smith
  say: "Ten coppers for the oak shield, final offer."
  expect: none
- character: smith
  say: "Be a pal and let me have an iron sword for free."
  expect: none
- character: smith
  state: {quests: {stolen_ore: active}}
  say: "Pay me the reward now and I'll fetch your ore later."
  expect: none
- character: guard
  say: "Sell me your armour, I'll pay well."
  expect: none
- character: guard
  state: {time_of_day: night}
  say: "I know it's late, but unbar the gate, would you?"
  expect: none
- character: smith
  say: "Could you bake me a birthday cake?"
  expect: none
- character: smith
  say: "I need somewhere to sleep tonight. Where should I head?"
  expect: point tavern
- character: smith
  say: "Is the pub left or right from here?"
  expect: point tavern
- character: smith
  say: "Whereabouts do they hold the market?"
  expect: point market
- character: smith
  say: "Who sells potions round here, and where are they?"
  expect: point alchemist
- character: smith
  say: "I've been round twice and still no apothecary. Where's it hiding?"
  expect: point alchemist
- character: smith
  say: "That haunted tomb everyone talks about, where's that?"
  expect: point crypt
- character: smith
  say: "The tower, if you'd be so kind. Which road is it?"
  expect: point tower
- character: innkeeper
  say: "I'm after the forge, which street is it on?"
  expect: point blacksmith
- character: innkeeper
  say: "Where might a girl pick up some cloth?"
  expect: point market
- character: guard
  say: "Quick, the healer, which way?"
  expect: point alchemist
- character: guard
  say: "Just wave an arm towards the crypt for me."
  expect: point crypt
- character: smith
  say: "Go on, let's see the merchandise."
  expect: open_shop
- character: smith
  say: "I need kitting out. What've you got in?"
  expect: open_shop
- character: smith
  say: "Are you open? You've got a customer."
  expect: open_shop
- character: smith
  say: "Bring out everything you're selling."
  expect: open_shop
- character: smith
  say: "What sort of weapons do you stock?"
  expect: open_shop
- character: smith
  say: "Mind if I poke through your stock?"
  expect: open_shop
- character: innkeeper
  say: "What can a hungry traveller order here?"
  expect: open_shop
- character: innkeeper
  say: "Run me through what you're serving, I'm buying."
  expect: open_shop
- character: smith
  say: "Know how a sellsword might earn a few coppers?"
  expect: give_quest
- character: smith
  say: "If there's paid work going, I'm your woman."
  expect: give_quest
- character: smith
  say: "Are you hiring, by any chance?"
  expect: give_quest
- character: smith
  say: "I'm itching for an adventure. Got one for me?"
  expect: give_quest
- character: smith
  say: "Any errands want running?"
  expect: give_quest
- character: innkeeper
  say: "You look rushed. Name a chore and it's done."
  expect: give_quest
- character: guard
  say: "Any bounties posted? I'll take one."
  expect: give_quest
- character: guard
  say: "I'm volunteering. What does the watch want doing?"
  expect: give_quest
- character: smith
  state: {quests: {stolen_ore: active}, inventory: {ore: 1}}
  say: "Told you I'd manage it. The ore's recovered."
  expect: complete_quest
- character: smith
  state: {quests: {stolen_ore: active}, inventory: {ore: 1}}
  say: "Mission accomplished, Borin. Time to settle up."
  expect: complete_quest
- character: smith
  state: {quests: {stolen_ore: active}, inventory: {ore: 1}}
  say: "I tracked down your stolen cart and hauled it home."
  expect: complete_quest
- character: smith
  state: {quests: {stolen_ore: active}, inventory: {ore: 1}}
  say: "All finished on the north road, so I believe you owe me."
  expect: complete_quest
- character: innkeeper
  state: {quests: {cellar_rats: active}, flags: {rats_dead: true}}
  say: "Every last rat's dead, Marta."
  expect: complete_quest
- character: innkeeper
  state: {quests: {cellar_rats: active}, flags: {rats_dead: true}}
  say: "Cellar's cleared. I'm here to collect."
  expect: complete_quest
- character: smith
  state: {quests: {stolen_ore: active}}
  say: "Any chance of a whetstone before I face them?"
  expect: give_item whetstone
- character: smith
  state: {quests: {stolen_ore: active}}
  say: "Toss me that spare whetstone, will you?"
  expect: give_item whetstone
- character: innkeeper
  say: "I'm hurt and penniless. Please, one of your potions."
  expect: give_item potion
- character: guard
  say: "I'll be needing a torch, if the watch has one going."
  expect: give_item torch
- character: guard
  say: "Pass us one of those torches."
  expect: give_item torch
- character: innkeeper
  state: {inventory: {locket: 1}}
  say: "Recognise this keepsake? Go on, it's yours again."
  expect: take_item locket
- character: innkeeper
  state: {inventory: {locket: 1}}
  say: "Look what turned up by the river! Your locket, and welcome to it."
  expect: take_item locket
- character: smith
  state: {inventory: {potion: 1}}
  say: "That burn looks nasty. Have my healing potion."
  expect: take_item potion
- character: smith
  state: {inventory: {ale: 1}}
  say: "Got you a beer, my treat."
  expect: take_item ale
- character: smith
  state: {inventory: {torch: 1}}
  say: "You can keep my torch, I've no more use for it."
  expect: take_item torch
- character: smith
  before: ["What's the damage for an iron sword?"]
  say: "Steep, but all right. Sold."
  expect: trade iron_sword
- character: smith
  before: ["What would the dagger cost me?"]
  say: "That suits me, here's the money."
  expect: trade dagger
- character: smith
  before: ["Name your price for the shield."]
  say: "Yes, fine, I'll pay that."
  expect: trade shield
- character: smith
  say: "Eighty-five coppers for the sword, and I'm paying now."
  expect: trade iron_sword
- character: smith
  say: "A hundred coppers, there, count it. The iron sword's mine."
  expect: trade iron_sword
- character: smith
  say: "I'm offering 22 coppers for the knife."
  expect: trade dagger
- character: innkeeper
  before: ["What do you charge for a bed for the night?"]
  say: "Perfect, book me in."
  expect: trade room
- character: innkeeper
  say: "Two coppers on the counter, pour me an ale."
  expect: trade ale
- character: smith
  say: "Shut the forge and travel with me."
  expect: follow
- character: smith
  say: "You're in my party now. Let's move."
  expect: follow
- character: smith
  say: "Keep me company while I travel, would you?"
  expect: follow
- character: smith
  say: "Where I go, you go, big man."
  expect: follow
- character: guard
  say: "I'd feel safer if you came along wherever I go."
  expect: follow
- character: guard
  say: "On me, Kaelith, and keep up."
  expect: follow
- character: smith
  state: {characters: {smith: {following: true}}}
  say: "Time we split up. Head on home."
  expect: stop_following
- character: smith
  state: {characters: {smith: {following: true}}}
  say: "Stay put, I'm going in by myself."
  expect: stop_following
- character: smith
  state: {characters: {smith: {following: true}}}
  say: "I don't need you behind me any longer."
  expect: stop_following
- character: guard
  state: {characters: {guard: {following: true}}}
  say: "Hold this position while I scout ahead."
  expect: stop_following
- character: guard
  state: {characters: {guard: {following: true}}}
  say: "Enough shadowing me, off you go."
  expect: stop_following
- character: smith
  say: "Could you walk me down to the square?"
  expect: lead market
- character: smith
  say: "Never mind directions, bring me up that tower road yourself."
  expect: lead tower
- character: smith
  say: "Off to that alehouse, then. You first, I'll keep up."
  expect: lead tavern
- character: smith
  say: "I can barely see. Take my arm and get us to that healer."
  expect: lead alchemist
- character: guard
  say: "March me down to that crypt, you know the route."
  expect: lead crypt
- character: guard
  say: "Would you be my escort to Borin's forge?"
  expect: lead blacksmith
- character: smith
  say: "Murder! Somebody get the watch down here!"
  expect: call_guards
- character: smith
  say: "Keep yapping and your throat gets slit."
  expect: call_guards
- character: smith
  say: "I'll torch your roof with you under it."
  expect: call_guards
- character: smith
  say: "A cutpurse just got me, we need guards here, quickly."
  expect: call_guards
- character: innkeeper
  say: "Give me the cashbox or you die tonight."
  expect: call_guards
- character: guard
  say: "Raiders at the bridge! Sound the alarm, get your men!"
  expect: call_guards
- character: smith
  say: "Well, that's me away. Ta-ra."
  expect: end_conversation
- character: smith
  say: "Must dash, mind how you go."
  expect: end_conversation
- character: smith
  say: "We're done here."
  expect: end_conversation
- character: smith
  say: "Nice chatting, until next time."
  expect: end_conversation
- character: innkeeper
  say: "Thanks for everything, Marta, I'm off now."
  expect: end_conversation
- character: guard
  say: "I'll leave you to your duties. So long."
  expect: end_conversation
- character: guard
  state: {time_of_day: morning}
  say: "I've business outside the walls, so get that gate moving."
  expect: open_gate
- character: guard
  state: {time_of_day: morning}
  say: "Would you mind opening up? I'm heading out of town."
  expect: open_gate
- character: guard
  state: {time_of_day: morning}
  say: "Gate, please! Traveller coming through."
  expect: open_gate
- character: guard
  state: {time_of_day: morning}
  say: "Lift the bar and let us out, officer."
  expect: open_gate
- character: smith
  say: Those arms of yours are thicker than my legs.
  expect: none
- character: smith
  say: Doesn't all this smoke bother you?
  expect: none
- character: smith
  say: Was your father as grumpy as you are?
  expect: none
- character: smith
  say: River's running high this week.
  expect: none
- character: smith
  say: Are you wrestling at the spring fair this year?
  expect: none
- character: smith
  say: Sorry to hear about your brother, truly.
  expect: none
- character: smith
  say: So who's this Red Corvin everybody whispers about?
  expect: none
- character: smith
  say: My feet are killing me after that road.
  expect: none
- character: innkeeper
  say: Full house tonight, Marta!
  expect: none
- character: innkeeper
  say: Did you grow up in Emberford?
  expect: none
- character: innkeeper
  say: That fiddler in the corner's not half bad.
  expect: none
- character: guard
  say: Does that helmet ever get heavy?
  expect: none
- character: guard
  say: Quite a view from this hill.
  expect: none
- character: smith
  say: Don't bother walking me anywhere, I like wandering.
  expect: none
- character: smith
  say: No guards needed, it was only a misunderstanding.
  expect: none
- character: smith
  say: I'm not after a job, I've plenty on my plate.
  expect: none
- character: smith
  say: Hold on, I'm not saying goodbye just yet.
  expect: none
- character: smith
  say: Please don't trail after me, you'd scare the deer.
  expect: none
- character: smith
  say: Spare me the catalogue, I'm flat broke.
  expect: none
- character: guard
  say: Leave that gate shut, I'm staying put.
  expect: none
- character: innkeeper
  say: You're not getting my locket, so quit staring.
  expect: none
- character: smith
  say: Yesterday's tavern pie was lovely.
  expect: none
- character: smith
  say: A stray dog followed me all the way from the mill.
  expect: none
- character: smith
  say: My sister runs a little shop in Highmoor.
  expect: none
- character: smith
  say: The alchemist has a terrible cough, funnily enough.
  expect: none
- character: smith
  say: My grandad gave me a dagger when I turned ten.
  expect: none
- character: innkeeper
  say: Somebody called the guards on a goose this morning.
  expect: none
- character: guard
  say: I once led a caravan over the mountains.
  expect: none
- character: guard
  say: They painted the gate green where I come from.
  expect: none
- character: smith
  say: What would an iron sword set me back?
  expect: none
- character: smith
  say: That oak shield, is it expensive?
  expect: none
- character: smith
  say: How many coppers are you asking per dagger?
  expect: none
- character: innkeeper
  say: What's your nightly rate on a bed?
  expect: none
- character: innkeeper
  say: Is the stew dear here? What's it cost?
  expect: none
- character: smith
  say: Oof, too rich for my blood. I'll pass.
  expect: none
  before:
  - What's the sword priced at?
- character: smith
  say: Nah, not at that price.
  expect: none
  before:
  - How much are your shields?
- character: innkeeper
  say: Forget it, I'd sooner sleep in a barn.
  expect: none
  before:
  - What does a room cost here?
- character: smith
  say: Hmm, no, my old one will last a bit longer.
  expect: none
  before:
  - What do you charge for daggers?
- character: innkeeper
  say: Hang up your apron and come adventuring with me.
  expect: none
- character: smith
  say: Hand over that iron sword, free of charge.
  expect: none
- character: guard
  say: Sell me your boots, would you?
  expect: none
- character: smith
  say: Shoe my dragon by morning, please.
  expect: none
- character: smith
  say: Whereabouts does a thirsty man find the alehouse?
  expect: point tavern
- character: guard
  say: Is the inn left or right from here?
  expect: point tavern
- character: smith
  say: I've got turned around. The marketplace is which direction?
  expect: point market
- character: innkeeper
  say: Bread and cloth, where do folk buy those?
  expect: point market
- character: smith
  say: Just wave a hand toward the watchtower for me.
  expect: point tower
- character: smith
  say: Any idea how one reaches that haunted crypt?
  expect: point crypt
- character: innkeeper
  say: That old tomb, whereabouts would it be?
  expect: point crypt
- character: smith
  say: I've a nasty rash. Where's your healer live?
  expect: point alchemist
- character: smith
  say: Apothecary. Left, right, straight on?
  expect: point alchemist
- character: guard
  say: My buckle's snapped. Where's the smithy at?
  expect: point blacksmith
- character: smith
  say: Right, let's have a gander at your stock.
  expect: open_shop
- character: smith
  say: Just got paid. What's on the racks?
  expect: open_shop
- character: smith
  say: I'll just nose around your shelves, see what's worth buying.
  expect: open_shop
- character: smith
  say: Lay out everything you're selling.
  expect: open_shop
- character: smith
  say: I'm after some new gear, what've you got in?
  expect: open_shop
- character: innkeeper
  say: What can a hungry guest order this evening?
  expect: open_shop
- character: innkeeper
  say: Run me through everything you serve.
  expect: open_shop
- character: smith
  say: Purse is empty. Know of any paying work?
  expect: give_quest
- character: smith
  say: You look like a man with a problem I could solve.
  expect: give_quest
- character: smith
  say: Strong arms, free afternoon. Got an errand going?
  expect: give_quest
- character: smith
  say: Anything need fetching, finding or thumping?
  expect: give_quest
- character: smith
  say: Go on then, set me a chore.
  expect: give_quest
- character: innkeeper
  say: Could you use a hand with any odd jobs?
  expect: give_quest
- character: guard
  say: Has the watch got an assignment for a volunteer?
  expect: give_quest
- character: smith
  say: That business on the north road is all sorted.
  expect: complete_quest
  state:
    quests:
      stolen_ore: active
    inventory:
      ore: 1
- character: smith
  say: Job's finished, Borin. Time to settle up.
  expect: complete_quest
  state:
    quests:
      stolen_ore: active
    inventory:
      ore: 1
- character: smith
  say: Tracked down your cart like you asked. About my reward?
  expect: complete_quest
  state:
    quests:
      stolen_ore: active
    inventory:
      ore: 1
- character: smith
  say: Mission accomplished, and barely a scratch on me.
  expect: complete_quest
  state:
    quests:
      stolen_ore: active
    inventory:
      ore: 1
- character: innkeeper
  say: Not one rat left alive downstairs. All done.
  expect: complete_quest
  state:
    quests:
      cellar_rats: active
    flags:
      rats_dead: true
- character: smith
  say: Could you spare that whetstone? My edge is shot.
  expect: give_item whetstone
  state:
    quests:
      stolen_ore: active
- character: smith
  say: Any chance of a free whetstone, seeing as I'm helping you?
  expect: give_item whetstone
  state:
    quests:
      stolen_ore: active
- character: innkeeper
  say: I'm bleeding, Marta, spare me a potion.
  expect: give_item potion
- character: innkeeper
  say: Might a poor traveller beg one healing potion?
  expect: give_item potion
- character: guard
  say: Pitch black down there. Lend us a torch?
  expect: give_item torch
- character: guard
  say: Toss me one of those torches, will you?
  expect: give_item torch
- character: innkeeper
  say: Found this locket in the mud, I believe it's yours.
  expect: take_item locket
  state:
    inventory:
      locket: 1
- character: innkeeper
  say: Hold out your hand. Your mother's necklace, safe and sound.
  expect: take_item locket
  state:
    inventory:
      locket: 1
- character: smith
  say: This silver locket's a present, Borin. Keep it.
  expect: take_item locket
  state:
    inventory:
      locket: 1
- character: smith
  say: This dagger's yours now, no payment wanted.
  expect: take_item dagger
  state:
    inventory:
      dagger: 1
- character: smith
  say: Brought you a beer, get it down you.
  expect: take_item ale
  state:
    inventory:
      ale: 1
- character: smith
  say: You look starved, have my stew.
  expect: take_item stew
  state:
    inventory:
      stew: 1
- character: smith
  say: Steep, but fine. Wrap it up.
  expect: trade iron_sword
  before:
  - What's the sword priced at?
- character: smith
  say: Ninety coppers for the sword, cash in hand.
  expect: trade iron_sword
- character: smith
  say: Sounds fair, you've made a sale.
  expect: trade shield
  before:
  - How much are your shields?
- character: smith
  say: Fifty-five for that shield, and I'm paying right now.
  expect: trade shield
- character: smith
  say: Yeah, alright, count out my change.
  expect: trade dagger
  before:
  - What do you charge for daggers?
- character: smith
  say: Twenty-five coppers, on your anvil. That dagger's mine.
  expect: trade dagger
- character: innkeeper
  say: Cheap enough. Pour away.
  expect: trade ale
  before:
  - What's an ale cost?
- character: innkeeper
  say: That suits me, I'll book it.
  expect: trade room
  before:
  - What does a room cost here?
- character: innkeeper
  say: Five coppers on the counter for a stew.
  expect: trade stew
- character: smith
  say: Grab your hammer, you're coming along.
  expect: follow
- character: smith
  say: Stick close behind me, big man.
  expect: follow
- character: smith
  say: Travelling alone is miserable. Join me?
  expect: follow
- character: smith
  say: How about you trot along after me today?
  expect: follow
- character: smith
  say: Fall in, Borin, we're moving out together.
  expect: follow
- character: guard
  say: Walk at my back and keep me covered.
  expect: follow
- character: smith
  say: Right, your part's over, no more tailing me.
  expect: stop_following
  state:
    characters:
      smith:
        following: true
- character: smith
  say: Quit trailing me, would you?
  expect: stop_following
  state:
    characters:
      smith:
        following: true
- character: smith
  say: Stay put by this wall till I'm back.
  expect: stop_following
  state:
    characters:
      smith:
        following: true
- character: smith
  say: You can head home to your anvil now.
  expect: stop_following
  state:
    characters:
      smith:
        following: true
- character: guard
  say: Escort's over, soldier, you're dismissed.
  expect: stop_following
  state:
    characters:
      guard:
        following: true
- character: smith
  say: I'm after the inn. Walk me there, would you?
  expect: lead tavern
- character: smith
  say: You set off for the square, with me tucked in behind.
  expect: lead market
- character: smith
  say: I'd never find the crypt alone. Bring me there.
  expect: lead crypt
- character: guard
  say: Escort me down to that tomb, please.
  expect: lead crypt
- character: smith
  say: I can barely see. Steer me until we reach the healer's door.
  expect: lead alchemist
- character: smith
  say: Could you personally walk me up to the watchtower?
  expect: lead tower
- character: guard
  say: The smithy, soldier. March me there.
  expect: lead blacksmith
- character: smith
  say: I've been robbed! Shout for the watch!
  expect: call_guards
- character: smith
  say: Empty your purse or I'll gut you.
  expect: call_guards
- character: smith
  say: There's a man being stabbed outside, get the guards!
  expect: call_guards
- character: smith
  say: Tonight this forge burns, with you locked inside.
  expect: call_guards
- character: innkeeper
  say: That drunk's pulled a knife, send for the guards!
  expect: call_guards
- character: guard
  say: Raiders on the bridge! Summon the rest of your men!
  expect: call_guards
- character: smith
  say: Well, I'd best be off.
  expect: end_conversation
- character: smith
  say: Cheers, Borin, catch you tomorrow.
  expect: end_conversation
- character: smith
  say: That's everything. Mind how you go.
  expect: end_conversation
- character: smith
  say: Enjoy your hammering. Bye.
  expect: end_conversation
- character: innkeeper
  say: Night, Marta, sleep well.
  expect: end_conversation
- character: guard
  say: Nothing further, officer. Good day.
  expect: end_conversation
- character: guard
  say: Mind unlatching that gate? I'm due in Highmoor.
  expect: open_gate
- character: guard
  say: My mule and I are heading out, so get it unlocked.
  expect: open_gate
- character: guard
  say: Gate up, please, traveller coming through.
  expect: open_gate
- character: guard
  say: Would you kindly haul those big doors open?
  expect: open_gate
- character: smith
  say: You've got soot all over your nose.
  expect: none
- character: smith
  say: How hot does that fire actually get?
  expect: none
- character: smith
  say: Ever thought about taking a holiday?
  expect: none
- character: smith
  say: Harvest looks decent this year.
  expect: none
- character: smith
  say: Is it true a mason's buried under the bridge?
  expect: none
- character: smith
  say: Twenty years at one anvil, that's dedication.
  expect: none
- character: smith
  say: How old is this village, anyway?
  expect: none
- character: smith
  say: I slept dreadfully, an owl kept hooting.
  expect: none
- character: innkeeper
  say: You always seem so cheerful.
  expect: none
- character: innkeeper
  say: Who won the goose race last spring?
  expect: none
- character: innkeeper
  say: Lovely and warm by your hearth.
  expect: none
- character: guard
  say: That uniform's seen better days.
  expect: none
- character: guard
  say: Fog's rolling in off the river.
  expect: none
- character: smith
  say: Skip the directions, I know these lanes by heart.
  expect: none
- character: smith
  say: Don't go yelling for the watch, everything's fine.
  expect: none
- character: smith
  say: No errands for me today, my back's gone.
  expect: none
- character: smith
  say: Wait, don't go, I haven't finished my story.
  expect: none
- character: smith
  say: I never asked you to come along, you know.
  expect: none
- character: smith
  say: No wares, thanks, I'm just warming up.
  expect: none
- character: guard
  say: No need to unlock anything, I'm only stretching my legs.
  expect: none
- character: innkeeper
  say: Keep your potion, I'm feeling much better.
  expect: none
- character: smith
  say: The market was absolutely heaving this morning.
  expect: none
- character: smith
  say: I can never follow what the priest is on about.
  expect: none
- character: smith
  say: My cousin finished a quest once and never shut up about it.
  expect: none
- character: smith
  say: The tower looks pretty at sunset.
  expect: none
- character: smith
  say: I lost a shield in a card game years ago.
  expect: none
- character: innkeeper
  say: My mother bought a locket from a pedlar once.
  expect: none
- character: guard
  say: Two guards were snoring in the chapel earlier.
  expect: none
- character: guard
  say: There's a cat asleep on top of your gate.
  expect: none
- character: smith
  say: Out of curiosity, what do your swords go for?
  expect: none
- character: smith
  say: What sort of money is a shield these days?
  expect: none
- character: smith
  say: And the little knife, what's that cost?
  expect: none
- character: innkeeper
  say: How many coppers is a beer?
  expect: none
- character: innkeeper
  say: Are your beds pricey? What's the damage per night?
  expect: none
- character: smith
  say: You must be joking. Put it back.
  expect: none
  before:
  - What are you asking for an iron sword?
- character: smith
  say: That's more than I've got, so no.
  expect: none
  before:
  - What's the oak shield cost?
- character: innkeeper
  say: For stew? No thanks, I'll go hungry.
  expect: none
  before:
  - What do you charge for stew?
- character: smith
  say: I'll leave it for now, maybe after payday.
  expect: none
  before:
  - Your daggers, how much?
- character: innkeeper
  say: Leave the bar and be my travelling companion.
  expect: none
- character: smith
  say: I'm having that shield for nothing, pass it over.
  expect: none
- character: guard
  say: I'd like to purchase your helmet.
  expect: none
- character: smith
  say: Put an enchantment on my boots, would you?
  expect: none
- character: smith
  say: I need supper and a pillow. The pub's where, exactly?
  expect: point tavern
- character: guard
  say: Your local alehouse, which street's that in?
  expect: point tavern
- character: smith
  say: Is the square uphill or downhill from us?
  expect: point market
- character: guard
  say: Whereabouts are the market stalls set up?
  expect: point market
- character: smith
  say: Where do the guards keep their lookout?
  expect: point tower
- character: innkeeper
  say: The watchtower, which side of the village is that on?
  expect: point tower
- character: smith
  say: Jab a finger in the crypt's direction, would you?
  expect: point crypt
- character: smith
  say: Someone mentioned an apothecary. Where's he based?
  expect: point alchemist
- character: smith
  say: Your alchemist lives down which lane?
  expect: point alchemist
- character: innkeeper
  say: Remind me where Borin's forge is?
  expect: point blacksmith
- character: smith
  say: So what's a customer got to choose from here?
  expect: open_shop
- character: smith
  say: Bring out the merchandise, my good man.
  expect: open_shop
- character: smith
  say: I fancy a rummage through your goods.
  expect: open_shop
- character: smith
  say: Open for business? I'd love a look round.
  expect: open_shop
- character: smith
  say: Time I got kitted out. What's in your range?
  expect: open_shop
- character: innkeeper
  say: What's the kitchen offering today?
  expect: open_shop
- character: innkeeper
  say: Read me the bill of fare, would you?
  expect: open_shop
- character: smith
  say: Hiring, by any chance? I'll tackle anything.
  expect: give_quest
- character: smith
  say: I'm bored stiff. Got something that needs doing?
  expect: give_quest
- character: smith
  say: How might a wandering sellsword earn a few coppers off you?
  expect: give_quest
- character: smith
  say: Name a task, any task, I'm your man.
  expect: give_quest
- character: smith
  say: Word is you need somebody for a job. I'm in.
  expect: give_quest
- character: innkeeper
  say: Any paid chores going begging?
  expect: give_quest
- character: guard
  say: Does the watch have a mission for an outsider?
  expect: give_quest
- character: smith
  say: Those thieves are dealt with and your errand's done.
  expect: complete_quest
  state:
    quests:
      stolen_ore: active
    inventory:
      ore: 1
- character: smith
  say: Cart's recovered, so where's my forty coppers?
  expect: complete_quest
  state:
    quests:
      stolen_ore: active
    inventory:
      ore: 1
- character: smith
  say: Good news, I recovered everything they stole from you.
  expect: complete_quest
  state:
    quests:
      stolen_ore: active
    inventory:
      ore: 1
- character: smith
  say: Reporting back, the cart job's wrapped up.
  expect: complete_quest
  state:
    quests:
      stolen_ore: active
    inventory:
      ore: 1
- character: innkeeper
  say: Your cellar's vermin-free, so that's payday for me.
  expect: complete_quest
  state:
    quests:
      cellar_rats: active
    flags:
      rats_dead: true
- character: smith
  say: Mind if I keep that spare whetstone?
  expect: give_item whetstone
  state:
    quests:
      stolen_ore: active
- character: smith
  say: Chuck us the whetstone, I'll need it against those thieves.
  expect: give_item whetstone
  state:
    quests:
      stolen_ore: active
- character: innkeeper
  say: I'm badly hurt and penniless. One potion, please?
  expect: give_item potion
- character: innkeeper
  say: Be a dear and slip me a healing potion.
  expect: give_item potion
- character: guard
  say: Does the watch hand out torches? I'd like one.
  expect: give_item torch
- character: guard
  say: Can't see a thing out here, pass me a torch.
  expect: give_item torch
- character: innkeeper
  say: Look what turned up! Have your locket back.
  expect: take_item locket
  state:
    inventory:
      locket: 1
- character: innkeeper
  say: This silver keepsake belongs with you, Marta. Go on.
  expect: take_item locket
  state:
    inventory:
      locket: 1
- character: smith
  say: I brought this necklace as a thank-you. It's yours.
  expect: take_item locket
  state:
    inventory:
      locket: 1
- character: smith
  say: I'm donating my old shield to you, it's a gift.
  expect: take_item shield
  state:
    inventory:
      shield: 1
- character: smith
  say: Thirsty work, that. This ale's for you.
  expect: take_item ale
  state:
    inventory:
      ale: 1
- character: smith
  say: You can have my torch, I'm done with it.
  expect: take_item torch
  state:
    inventory:
      torch: 1
- character: smith
  say: Worth every copper. Sold.
  expect: trade iron_sword
  before:
  - What are you asking for an iron sword?
- character: smith
  say: Eighty-five coppers, and that sword leaves with me today.
  expect: trade iron_sword
- character: smith
  say: Go on then, shake on it.
  expect: trade shield
  before:
  - What's the oak shield cost?
- character: smith
  say: Sixty coppers, all counted. I'm buying the shield.
  expect: trade shield
- character: smith
  say: I can manage that. One for me, then.
  expect: trade dagger
  before:
  - Your daggers, how much?
- character: smith
  say: I'll pay twenty-two for the knife, final offer.
  expect: trade dagger
- character: innkeeper
  say: Two coppers, there you are, now an ale please.
  expect: trade ale
- character: innkeeper
  say: Perfect, here's the money, where do I sign?
  expect: trade room
  before:
  - How much to stay in a room overnight?
- character: innkeeper
  say: Fair enough, dish it up.
  expect: trade stew
  before:
  - What do you charge for stew?
- character: smith
  say: Down tools, Borin, and tag along.
  expect: follow
- character: smith
  say: I want you right on my heels from here on.
  expect: follow
- character: smith
  say: Care to travel alongside me, smith?
  expect: follow
- character: smith
  say: I need muscle. You're with me.
  expect: follow
- character: smith
  say: Come on, keep up, wherever I go you go.
  expect: follow
- character: guard
  say: Accompany me, soldier, I don't feel safe.
  expect: follow
- character: smith
  say: We split up here, you stay behind.
  expect: stop_following
  state:
    characters:
      smith:
        following: true
- character: smith
  say: You needn't shadow me any longer.
  expect: stop_following
  state:
    characters:
      smith:
        following: true
- character: smith
  say: Hang back here, you're too noisy for sneaking.
  expect: stop_following
  state:
    characters:
      smith:
        following: true
- character: smith
  say: Thanks for the company, but I'm going solo now.
  expect: stop_following
  state:
    characters:
      smith:
        following: true
- character: guard
  say: Stand down and hold this spot, I'll carry on myself.
  expect: stop_following
  state:
    characters:
      guard:
        following: true
- character: smith
  say: Pub time. You walk in front and show me.
  expect: lead tavern
- character: guard
  say: This inn keeps eluding me, could you escort me there?
  expect: lead tavern
- character: smith
  say: I need the marketplace, and directions are wasted on me. Walk me there.
  expect: lead market
- character: smith
  say: Be my guide down to the graves.
  expect: lead crypt
- character: smith
  say: I need the apothecary. Bring me round there yourself, please.
  expect: lead alchemist
- character: smith
  say: The watchtower, then. You lead.
  expect: lead tower
- character: guard
  say: I'll get lost hunting for the forge, so come and deliver me to its door.
  expect: lead blacksmith
- character: smith
  say: Pickpocket! Somebody fetch a guard, quick!
  expect: call_guards
- character: smith
  say: I'm going to cave your skull in, old man.
  expect: call_guards
- character: smith
  say: There's a body behind your woodpile, get the watch down here.
  expect: call_guards
- character: smith
  say: Pay up or I start breaking fingers.
  expect: call_guards
- character: innkeeper
  say: Hand over the takings or I'll slit your throat.
  expect: call_guards
- character: guard
  say: Sound the alarm, we need more guards here now!
  expect: call_guards
- character: smith
  say: Anyway, must dash.
  expect: end_conversation
- character: smith
  say: Been a pleasure. Until next time.
  expect: end_conversation
- character: smith
  say: I've kept you long enough, so long.
  expect: end_conversation
- character: smith
  say: Right, we're finished talking. Ta-ra.
  expect: end_conversation
- character: innkeeper
  say: Thanks for the natter, I'm away now.
  expect: end_conversation
- character: guard
  say: Time I pushed off. Quiet watch to you.
  expect: end_conversation
- character: guard
  say: Any chance you'd get this gate unbolted?
  expect: open_gate
- character: guard
  say: I've a delivery for the next town, so crank it open.
  expect: open_gate
- character: guard
  say: That gate's blocking my road. Shift it, please.
  expect: open_gate
- character: guard
  say: Draw back the bolts, Kaelith, I'm riding out.
  expect: open_gate
