# Reading a transcript.
# What Whisper learnt from the ends of videos, and writes when it hears no words
sign_off: |-
  [^.!?。]*(?:(?:thanks|thank you)(?: \w+){0,3} for watching(?: th\w+ video)?(?! (?!and\b)\w)|please subscribe
  |like and subscribe|subtitles? by|see you in the next video|amara\.org|продолжение следует|субтитры|untertitel
  |ご視聴|字幕)[^.!?。]*[.!?。]*
suspect: you, thank you, thanks, bye, the, so, oh  # Whisper's favourites in noise, but things that players do say
murmur: 'm+h*m*|h+m+|u+h+|u+m+|huh|a+h+|e+r+m*|ahem|ugh|(?:ha|he)+h?|cough\w*|ага|угу|嗯+'
answering_murmur: 'uh.?h?uh|m+-hm+|mhm|ага|угу|\w\?$'
dangling: >-
  a, an, and, because, but, er, from, i, i'd, i'll, i'm, i've, if, into, let's, my, of, or, our, than, the, their, to,
  uh, um, very, we're, with, you're, your
any_sentence: The road runs north from here, over the river and into the hills.  # to warm the engines up
capitalised: I
sounds_alike: {th: f, y: i, '^[aeiou]': a}  # what a microphone does not tell apart
