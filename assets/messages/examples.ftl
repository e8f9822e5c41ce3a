# The guide's examples, a line each: a mistake and its correction, or alone, something that is right.

examples-spelling-sound-alike =
    மகிள்ச்சி → மகிழ்ச்சி
    நண்றி → நன்றி
    மானவர் → மாணவர்

examples-spelling-vowel-length =
    ஒடினான் → ஓடினான்
    வெண்டும் → வேண்டும்
    முன்று → மூன்று

examples-spelling-pulli =
    கணகள் → கண்கள்
    வணககம் → வணக்கம்
    அவரகள் → அவர்கள்

examples-spelling-inner-sandhi =
    தூத்துகுடி → தூத்துக்குடி
    செய்யபட்டது → செய்யப்பட்டது
    பள்ளிகூடம் → பள்ளிக்கூடம்

examples-spelling-typing =
    முதமைச்சர் → முதலமைச்சர்
    பல்கலைக்கழம் → பல்கலைக்கழகம்

examples-spelling-look-alike =
    மெளனம் → மௌனம்
    ஒளவையார் → ஔவையார்

examples-spelling-sign-order =
    ெசடி → செடி
    மைழ → மழை

examples-spelling-run-together =
    அவன்அங்கே → அவன் அங்கே
    அவனங்கே

examples-spelling-split-word =
    மாணவர் களுக்கு → மாணவர்களுக்கு
    புத்தகங் கள் → புத்தகங்கள்

examples-spelling-repeated-word =
    மற்றும் மற்றும் → மற்றும்
    மெல்ல மெல்ல

examples-spelling-impossible =
    வாழ்ழ்க → வாழ்க

examples-spelling-spoken =
    போனாங்க → போனார்கள்
    இருக்கு → இருக்கிறது

examples-spelling-house-style =
    கோவில் → கோயில்
    கோவில்களுக்கு → கோயில்களுக்கு

examples-grammar-person =
    நான் வந்தான் → நான் வந்தேன்
    நீ படித்தேன் → நீ படித்தாய்

examples-grammar-number =
    அவர்கள் வந்தான் → அவர்கள் வந்தார்கள்
    பறவைகள் பறந்தது → பறவைகள் பறந்தன
    அம்மா வந்தார்

examples-grammar-gender =
    அவள் வந்தான் → அவள் வந்தாள்
    மாடு மேய்கிறான் → மாடு மேய்கிறது

examples-grammar-tense =
    நேற்று செல்வேன் → நேற்று சென்றேன்
    நாளை வந்தான் → நாளை வருவான்
    நாளை வருகிறேன்

examples-grammar-oru-or =
    ஒரு ஊர் → ஓர் ஊர்
    ஓர் மரம் → ஒரு மரம்

examples-sandhi-accusative =
    அதை கொடு → அதைக் கொடு
    பாடத்தை படி → பாடத்தைப் படி
    மழை பெய்தது

examples-sandhi-dative =
    வீட்டுக்கு போ → வீட்டுக்குப் போ
    எனக்கு தெரியும் → எனக்குத் தெரியும்

examples-sandhi-demonstrative =
    இந்த புத்தகம் → இந்தப் புத்தகம்
    எப்படி செய்வது → எப்படிச் செய்வது
    அது பெரியது

examples-sandhi-adverb =
    வேகமாக செல் → வேகமாகச் செல்
    மிக பெரிய → மிகப் பெரிய

examples-sandhi-participle =
    படித்து பார் → படித்துப் பார்
    ஓடி போ → ஓடிப் போ
    வந்து பார்

examples-sandhi-infinitive =
    வர சொல் → வரச் சொல்
    படிக்க தொடங்கு → படிக்கத் தொடங்கு
    படித்த பையன்

examples-sandhi-compound =
    தமிழ் பாடம் → தமிழ்ப் பாடம்
    மல்லிகை பூ → மல்லிகைப் பூ

examples-sandhi-unwanted =
    வந்தப் பையன் → வந்த பையன்
    ஒருப் பெண் → ஒரு பெண்
    பத்துப் பேர்

examples-sandhi-mismatch =
    அவனுக்குச் பரிசு → அவனுக்குப் பரிசு
    அதைக் படி → அதைப் படி
