# Reading a model's reply, and cutting it up for the voice.
other_labels: >-
  player, user, human, you, stranger, traveler, traveller, system, narrator
own_labels: >-
  assistant, npc, answer, reply
headings: >-
  remember, note, warning, listen, first, then, price, prices, reward, directions
third_persons: he, she
body_language: >-
  beams, bows, chuckles, coughs, eyes, frowns, gestures, glances, glares, grins, growls, grumbles, grunts, hesitates,
  laughs, leans, mutters, narrows, nods, pauses, points, raises, replies, responds, rubs, scowls, scratches, shakes,
  shrugs, sighs, smiles, smirks, snorts, stares, strokes, turns, waves, whispers, winks, wipes
other_deeds: '(?:adds|answers|asks|crosses|hands|looks|says|said|[a-z]+[^e]ed)'
speech_tag: |-
  (?:he|she|i|they|the \w+) (?:say|said|repl|ask|add|grunt|mutter|growl|whisper|answer|call)
stressed: |-
  (?:do |will )?(?:not|never)|no|\w+n['’]t|i|you|my|that|this|now|always|only
stage_direction: '\w{2}[^isu]s$|ing$|^(?:sigh|laugh|cough)$'
guess_begins: '\s*(?:[,;:.!?—(]|\s-|\s(?:but|though|although)\b)'  # "..., but I believe it is Rufus"
leans_forward: >-
  a, an, and, any, as, at, but, by, don't, for, from, he, her, his, i, i'd, i'll, i'm, i've, if, in, its, my, no, of,
  on, or, our, she, so, some, the, their, they, to, very, we, we're, with, you, you're, your
opens_a_phrase: >-
  and, at, because, but, by, for, if, in, on, or, so, that, when, where, which, while, who, with

emotions:
  angry: hate, curse, damn, how dare, get out, scum, furious, angry, insult, begone, wretch, fool, enough of
  sad: sorry, alas, miss him, miss her, grief, mourn, sad, sadly, pity, shame, lonely, died, tears
  afraid: beware, afraid of, fear, terrified, frighten, dread, haunted, dangerous, danger, careful
  surprised: really?, truly?, goodness, by the gods, surprise, surprised, amazing, unbelievable
  happy: thank, glad, welcome, pleasure, delighted, wonderful, splendid, happy, good to, cheers, lovely, proud

# Mouth shapes from spelling, for a voice that gives no phonemes
visemes:
  PP: p b m п б м
  FF: f v ph ф в
  TH: th
  DD: t d т д
  kk: k g c q x ng к г х
  CH: ch sh j tch sch ч ш щ ж
  SS: s z ß с з ц
  nn: n l н л
  RR: r er ir ur wr р
  aa: a u а я
  E: e ai ay е э
  ih: i y ee ea и ы і
  oh: o oa aw о
  ou: w oo ou у ю
unspoken_letters: h, gh, ь, ъ
silent_ending: '(?<=[aeiouy][^aeiouy\W]+)e\b'
