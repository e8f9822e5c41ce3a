# Each rule's name, and the line that explains a suggestion.
# $word and $fix: the word as written and as corrected. $wrong and $right: the first letters that differ.
# $subject: the pronoun that the corrected verb agrees with. $consonant: the sandhi consonant.

spelling-sound-alike =
    .title = Sound-alike letters
    .why = “{ $wrong }” and “{ $right }” sound alike, but “{ $fix }” is written with “{ $right }”.

spelling-vowel-length =
    .title = Vowel length
    .why = Short and long vowels make different words: “{ $fix }” has “{ $right }”, not “{ $wrong }”.

spelling-pulli =
    .title = Pulli
    .why = A consonant has the pulli only when no vowel follows it: “{ $fix }” has “{ $right }”, not “{ $wrong }”.

spelling-inner-sandhi =
    .title = Doubling inside a word
    .why = Hard consonants double inside a word by the same rules as between words: write “{ $fix }”.

spelling-typing =
    .title = Typing slip
    .why = “{ $word }” looks like a slip for “{ $fix }”.

spelling-look-alike =
    .title = Look-alike letters
    .why = This was typed with a character that only looks like the right one, so a search will miss it: write “{ $fix }”.

spelling-sign-order =
    .title = Sign out of place
    .why = A vowel sign or pulli is typed once, after its consonant, even when it is drawn before it.

spelling-run-together =
    .title = Words run together
    .why = These are two words, and need a space: “{ $fix }”.

spelling-split-word =
    .title = Split word
    .why = This is one word, and takes no space: “{ $fix }”.

spelling-repeated-word =
    .title = Repeated word
    .why = “{ $fix }” is written twice, and is not a word that is doubled for effect.

spelling-impossible =
    .title = Not a Tamil word
    .why = No Tamil word has its letters in the order of “{ $word }”.

spelling-spoken =
    .title = Spoken forms
    .why = “{ $word }” is spoken Tamil; formal writing has “{ $fix }”.

spelling-house-style =
    .title = House style
    .why = Your house style has “{ $fix }”, not “{ $word }”.

grammar-person =
    .title = Person
    .why = A verb agrees with its subject in person: a subject like “{ $subject }” takes “{ $fix }”.

grammar-number =
    .title = Number
    .why = A verb is singular or plural as its subject is: a subject like “{ $subject }” takes “{ $fix }”.

grammar-gender =
    .title = Gender
    .why = A verb shows whether its subject is a man, a woman or a thing: a subject like “{ $subject }” takes “{ $fix }”.

grammar-tense =
    .title = Tense
    .why = The verb’s tense must fit the time that the sentence names: “{ $fix }”.

grammar-oru-or =
    .title = ஒரு and ஓர்
    .why = “ஒரு” goes before a consonant, and “ஓர்” before a vowel.

sandhi-accusative =
    .title = After an object
    .why = After the object ending ஐ, a following க, ச, த or ப doubles: add “{ $consonant }”.

sandhi-dative =
    .title = After a dative
    .why = After the dative ending கு, a following க, ச, த or ப doubles: add “{ $consonant }”.

sandhi-demonstrative =
    .title = After அந்த, இந்த, எந்த
    .why = After a pointing or asking word such as “{ $word }”, a following க, ச, த or ப doubles: add “{ $consonant }”.

sandhi-adverb =
    .title = After an adverb
    .why = After an adverb such as “{ $word }”, a following க, ச, த or ப doubles: add “{ $consonant }”.

sandhi-participle =
    .title = After a participle
    .why = After a participle in இ, ய் or a doubled hard consonant, a following க, ச, த or ப doubles: add “{ $consonant }”.

sandhi-infinitive =
    .title = After an infinitive
    .why = After an infinitive in அ, a following க, ச, த or ப doubles: add “{ $consonant }”.

sandhi-compound =
    .title = In a compound
    .why = When “{ $word }” describes the next word, that word’s க, ச, த or ப doubles: add “{ $consonant }”.

sandhi-unwanted =
    .title = Where nothing doubles
    .why = Nothing doubles after a subject, most adjectives and numbers, or a soft participle: drop “{ $consonant }” after “{ $word }”.

sandhi-mismatch =
    .title = Consonant that does not match
    .why = The consonant between two words can only be the க, ச, த or ப that begins the second.
