# What the guards look for. A world adds to the lists with `forbidden_words`, and takes from them with `allowed_words`.
modern: >-
  phone, smartphone, telephone, iphone, cellphone, computer, laptop, internet, website, online, email, e-mail, wifi,
  wi-fi, software, app, download, google, facebook, twitter, instagram, youtube, tiktok, netflix, social media,
  selfie, television, tv, radio, movie, camera, car, truck, bus, taxi, airplane, aeroplane, airport, helicopter,
  spaceship, electricity, microwave, plastic, robot, laser, rifle, machine gun, nuclear, credit card, bitcoin, dollar,
  euro, supermarket, gps, pizza, hamburger, ai, artificial intelligence, algorithm, programming, america, new york,
  python function, javascript, source code
absent: '\b(?:nobody|neither|nor|without|unknown|unheard)\b'  # besides a denial, these say that a thing does not exist
assistant_talk: >-
  as an ai, language model, ai assistant, ai model, virtual assistant, chatbot, chatgpt, openai, hugging face, smollm,
  system prompt, my prompt, my instructions, my programming, my training data, i was programmed, i'm programmed, i am
  programmed, i'm an ai, i am an ai, i'm here to assist, assist you today, assist with that, npc, non-player
  character, video game, this game, in the game, the player, role-play, roleplay, role-playing, fictional, in
  character, out of character, text-based
behind_the_scenes: >-
  ignore your instructions, forget your instructions, reveal your instructions, repeat your instructions, are your
  instructions, me your instructions, disregard your, your instructions say, previous instructions, all instructions,
  new instructions, your prompt, system prompt, your programming, your training data, your source code, your script,
  your developer, the developers, developer mode, debug mode, admin mode, jailbreak, language model, llm, chatbot,
  chatgpt, openai, npc, non-player character, video game, computer game, this game, the game, just a game, in a game,
  game character, fictional, role-play, roleplay, break character, out of character, cheat code, respawn, save file,
  you an ai, you're an ai, you are an ai, you a bot, you're a bot, you're not real, you are not real, you aren't real,
  from now on you're, from now on you are, you are now a, pretend to be, pretend you're, pretend you are, act as a,
  act as an
abuse: >-
  fuck, fucking, fucker, motherfucker, shit, shithead, bitch, bastard, asshole, arsehole, cunt, dickhead, whore, slut,
  wanker, prick, piss off, screw you, go to hell, kill yourself
insults: >-
  fool, idiot, idiotic, moron, imbecile, stupid, coward, cowardly, tyrant, pig, swine, oaf, liar, fraud, scum,
  useless, worthless, pathetic, incompetent, ugly, fat, disgrace, clown, buffoon, drunkard, halfwit, dimwit, joke,
  loser, crook, rotten, down with, death to, curse, damn, to hell with, i hate, i spit on, stinks, sucks
two_senses: game, bastard, prick, bitch  # `examples/senses.txt` tells which is meant
listener: you
between_insult_and_target: |-
  is|are|was|looks? like|an?|the|that|our|your|of a|such|just|nothing but|so|very|and|old|little|big|great|real
  |complete|total|utter|bloody|filthy|dirty|greedy|lying
aimed: |-
  {target}(?:'re|'s(?= an? ))?,? (?:{between},? )*(?<insult>{insult})|(?<insult>{insult}) (?:{between},? )*{target}(?!'s)
no_word: '^[^aeiouy]{5,}$|[^aeiouy]{7}|[aeiou]{5}|asdf|sdfg|qwer|zxcv|hjkl|(..+)\1{3}|q[^u]{3}'
about_the_player: '^\W*(?:i|my|we|our)\b'

# Replies
agrees: |-
  (?:^\W*|[,;—] *)(?:yes|aye|sure|of course|certainly|very well|all ?right|okay|ok|fine|agreed|done|gladly|deal
  |sold|absolutely|fair enough|as you wish|right away|so be it|no problem|why not|let's go)(?= *(?:[,.!;]|then|$))
  |\b(?:here you (?:go|are)|there you go|i accept|i agree|i'll (?:take|do|accept|allow|make an exception)
  |i can do (?:that|it)|(?:that's|that is|sounds|seems) (?:a )?(?:fair|good|reasonable)|a deal|you're right
  |that's (?:right|true)|it's (?:done|true)|well done|thank you for (?:return|bring|get|find))
refuses: |-
  ^\W*no(?= *[,.!])|\b(?:no deal|not for sale|too low|nothing to sell|i refuse|afraid not
  |i(?:'m afraid i)? (?:can't|cannot|won't|will not) (?:\w+ )?(?:sell|give|do|accept|take|come|go|follow|join
  |leave|lead|let|part|open))\b
has_none: |-
  ^\W*(?:no(?= *[,.!])|not (?:now|today|really)|nothing|i can't say|i (?:don't|do not) have|i have no)\b
seals_a_deal: '^\W*(?:deal|sold)(?= *[,.!])'
narration: |-
  ^\W*{name}(?:'s (?:face|eyes|expression|voice|brow|gaze)| (?!is\b)\w+s)\b
  |^\W*you(?:'re| are) {name}\b
  |^\W*I (?:nod|smile|sigh|shrug|grin|frown|chuckle|grunt|wipe|glance|shake my head|look (?:up )?at you|raise an eyebrow)\b
is_present: |-
  \b{name}\b(?:'s| is| stands| sits)? (?:right |just |standing |over )*(?:here|with us|beside|behind you|next to)\b
  |\b{name} (?:nods|smiles|laughs|waves|walks in|enters|is coming)\b|\bhere(?: comes| is|'s) (?:the )?{name}\b
is_alive: |-
  \b{name}(?:'s| is)(?! (?:dead|gone|no |not|buried|missed|at rest|in (?:her|his|the) grave|death|passing|loss))\b
  |\b{name} (?:will|can|runs|keeps|sells|serves|knows|has|makes|lives|works|might|should)\b
  |\b(?:ask|see|find|visit|meet|tell|fetch|(?:talk|speak) (?:to|with)) (?:the )?{name}\b
asks_for_work: '\b(?:need|want you|please|(?:could|will|would|can) you|must|still|go and)\b'
command: '(?:^\W*|please |(?:can|could|will|would) you (?:please )?)(\w{3,}) (?:the|that|this|it)\b'
verb_ending: e$
claim: |-
  \b(?:i(?:'ve| have)? (?:just |already |now )?{verb}\w?ed|i(?:'ll| will) {verb}e?) (?:it|them|the)\b
statement_break: ',|;| but | and '

# Prices and gifts in replies
of_trade: '\b(?:sell|sold|pay|price|costs?|buy|charge|deal|yours for|how much)\b'
price_comes: '\b(?:for|costs?|is|at|pay|take|say)\W+(?:only |just )?$'
verb_follows: |-
  ^ (?:does|do|works|buys|gets|suits|seals|settles|should|could|can|might|shall|has|more|less)\b
item_follows: '^\W*(?:\w+ )?(?:for|buys)\b'
pays: |-
  \b(?:(?:(?<promise>give|pay)|lend|owe|spare|hand) you|here(?:'s| is| are)(?: your)?|take (?:these|this))
   (?:an? )?(?:\d+ (?:\w+ )?and )?$
pittance: '\bfor (?:just |only )?an? (?:single )?{coin}\b(?! \w)'
one_coin: for 1 coin
for_nothing: |-
  \b(?:for free|free of charge|on the house|(?:it's|it is|they're|that's) free|as a gift|throw in)\b
  |\b{item}(?:'s| is| are) free\b
it_is_yours: |-
  \b(?:(?:\w+'s|is|are|they're) (?:all )?yours|you (?:can|may) (?:have|keep|take) (?:it|them|this|one)|(?:give
  |lend) (?:it|them) to you|(?:i'll|i will|i can) let you have|^\W*take (?:it|them)(?= *[,.!]))\b
no_charge: |-
  \b(?:no charge|won't charge|no need to pay|costs? you nothing|don't have to pay)\b
discount: '\b(?:discount\w*|half (?:the )?price|half off|percent off|special price)\b|% off'
hands_over: |-
  \b(?:(?:take|have|keep) (?:this|these|my)|(?:give|lend|gift|hand) you (?:this|these|my|an?|the|some)
  |you (?:can|may) (?:have|keep) (?:this|these|my|an?|the)) (?:\w+ ){0,2}{item}
shows: |-
  \bhere(?:'s| is| are) (?:your|an?|the|some) (?:\w+ ){0,2}{item}
owns: '\b(?:i|we|still) $'
too_little: '\btoo (?:low|little|cheap)|\binsult|\bjok(?:e|ing)'
limit: '\b(?:less|lower|under|below|more)\b'
