# Reading what a player asks for. The examples do most of that.
stand_ins: {place: place, item: item, sum: 50, count: 2, one: one, money: coins}  # as the examples write them
begs: |-
  \b(?:for free|for nothing|no charge|on the house|(?:my|the) reward(?! is|\?)|pay (?:me|up)|settle up|owe me|lend|borrow
  |let me have|hand (?:\w+ ){0,2}over|spare (?:me|a|some)|discount|sell you|you buy|give me for)\b
is_business: |-
  \b(?:sell\w*|buy|worth|price|how much|me for|look at|examine|apprais\w*|repair|mend|fix|sharpen|swap|trade)\b|\bfor \d
sells: '\b(?:sell(?:ing)? (?:you|my|this|these)|to sell|you buy|you (?:give|pay|offer)(?: me)? for|me for (?:my|this)|my (?:\w+ )?item)\b'
count: '\b(\d+) (?:(?:\w+ )?item|of (?:them|those|these|the|your)|more\b)|\b(?:take|have|buy|get|me|gimme) (\d|1[0-2])\b(?! for)|\bi(?:''ll| will) (?:take|have|buy) (\d+)\b(?! for)'
buys: '\b(?:i(?:''ll| will| want to|''d like to|''m)? (?:buy|purchas)\w*|sell (?:it to )?me)\b'
single: '\b(?:(?:take|have|buy|get|want|me) an? (?:\w+ )?item|(?:just|only) (?:the )?one)\b'
other_thing: |-
  \b(?:take|have|buy|want) (?:the|an?|your) (?!(?:\w+ )?(?:item|one|lot|coins|deal|offer|price|thing
  |pair|set|pot|jar|tin|box|bag|cup|mug|glass|bottle|plate|bowl|slice|piece|round|dose|roll|couple|few))(\w+)
hundreds: '\b([1-9]) ([1-9]\d)\b'  # "one twenty"
per_piece: '\b(?:each|apiece|a piece)\b'
