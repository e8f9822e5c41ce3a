# Each rule's name, and the line that explains a suggestion.
# $word and $fix: the word as written and as corrected. $wrong and $right: the first letters that differ.
# $subject: the pronoun that the corrected verb agrees with. $consonant: the sandhi consonant.

spelling-sound-alike =
    .title = மயங்கொலி
    .why = “{ $wrong }”, “{ $right }” ஒரே போல ஒலிக்கும்; “{ $fix }” என்பதில் “{ $right }” வரும்.

spelling-vowel-length =
    .title = குறில், நெடில்
    .why = குறிலும் நெடிலும் பொருளை மாற்றும்: “{ $fix }” என்பதில் “{ $wrong }” அன்று, “{ $right }” வரும்.

spelling-pulli =
    .title = புள்ளி
    .why = மெய்யெழுத்து மட்டுமே புள்ளி பெறும்: “{ $fix }” என்பதில் “{ $wrong }” அன்று, “{ $right }” வரும்.

spelling-inner-sandhi =
    .title = சொல்லுக்குள் ஒற்று
    .why = சொல்லுக்குள்ளும் வல்லினம் மிகும் இடம், மிகா இடம் உண்டு: “{ $fix }” என்று எழுதுக.

spelling-typing =
    .title = தட்டச்சுப் பிழை
    .why = “{ $fix }” என்பது “{ $word }” என்று தவறித் தட்டச்சாகியிருக்கலாம்.

spelling-look-alike =
    .title = உருவொத்த எழுத்து
    .why = உருவம் ஒத்த வேறோர் எழுத்து இடப்பட்டுள்ளது; தேடலில் இச்சொல் கிடைக்காது: “{ $fix }” என்று எழுதுக.

spelling-sign-order =
    .title = இடம் மாறிய குறி
    .why = உயிர்க்குறியையும் புள்ளியையும் எழுத்துக்குப் பின், ஒரு முறை மட்டுமே இட வேண்டும்.

spelling-run-together =
    .title = ஒட்டிய சொற்கள்
    .why = இவை இரு சொற்கள்; இடைவெளி வேண்டும்: “{ $fix }”.

spelling-split-word =
    .title = பிரிந்த சொல்
    .why = இது ஒரே சொல்; இடைவெளி வேண்டாம்: “{ $fix }”.

spelling-repeated-word =
    .title = இருமுறை வந்த சொல்
    .why = “{ $fix }” இருமுறை வந்துள்ளது; இது அடுக்குத்தொடர் அன்று.

spelling-impossible =
    .title = தமிழில் வராத எழுத்துத்தொடர்
    .why = “{ $word }” என்பதில் உள்ள வரிசையில் எழுத்துகள் தமிழில் வருவதில்லை.

spelling-spoken =
    .title = பேச்சு வழக்கு
    .why = “{ $word }” பேச்சு வழக்கு; எழுத்து வழக்கில் “{ $fix }”.

spelling-house-style =
    .title = உங்கள் நடை
    .why = உங்கள் நடையின்படி “{ $word }” அன்று, “{ $fix }” என்று எழுதுக.

grammar-person =
    .title = இடம்
    .why = வினைமுற்று எழுவாயின் இடத்துக்கு ஏற்ப முடியும்: “{ $subject } { $fix }”.

grammar-number =
    .title = ஒருமை, பன்மை
    .why = வினைமுற்று எழுவாயின் ஒருமை, பன்மைக்கு ஏற்ப முடியும்: “{ $subject } { $fix }”.

grammar-gender =
    .title = திணை, பால்
    .why = வினைமுற்று எழுவாயின் திணைக்கும் பாலுக்கும் ஏற்ப முடியும்: “{ $subject } { $fix }”.

grammar-tense =
    .title = காலம்
    .why = தொடர் குறிக்கும் காலத்துக்கு ஏற்ப வினைமுற்று அமைய வேண்டும்: “{ $fix }”.

grammar-oru-or =
    .title = ஒரு, ஓர்
    .why = உயிர்மெய்யில் தொடங்கும் சொல்லுக்கு முன் “ஒரு” வரும்; உயிரில் தொடங்கும் சொல்லுக்கு முன் “ஓர்” வரும்.

sandhi-accusative =
    .title = இரண்டாம் வேற்றுமை
    .why = இரண்டாம் வேற்றுமை உருபு “ஐ”க்குப் பின் வல்லினம் மிகும்: “{ $consonant }” சேர்க்கவும்.

sandhi-dative =
    .title = நான்காம் வேற்றுமை
    .why = நான்காம் வேற்றுமை உருபு “கு”வுக்குப் பின் வல்லினம் மிகும்: “{ $consonant }” சேர்க்கவும்.

sandhi-demonstrative =
    .title = சுட்டு, வினா
    .why = “{ $word }” போன்ற சுட்டு, வினாச் சொற்களுக்குப் பின் வல்லினம் மிகும்: “{ $consonant }” சேர்க்கவும்.

sandhi-adverb =
    .title = வினையடை
    .why = “{ $word }” போன்ற வினையடைகளுக்குப் பின் வல்லினம் மிகும்: “{ $consonant }” சேர்க்கவும்.

sandhi-participle =
    .title = வினையெச்சம்
    .why = இகர ஈற்று, யகர ஈற்று, வன்றொடர் வினையெச்சங்களுக்குப் பின் வல்லினம் மிகும்: “{ $consonant }” சேர்க்கவும்.

sandhi-infinitive =
    .title = அகர ஈற்று வினையெச்சம்
    .why = அகர ஈற்று வினையெச்சத்துக்குப் பின் வல்லினம் மிகும்: “{ $consonant }” சேர்க்கவும்.

sandhi-compound =
    .title = தொகைச்சொல்
    .why = “{ $word }” அடுத்த சொல்லோடு தொகையாகச் சேரும்போது வல்லினம் மிகும்: “{ $consonant }” சேர்க்கவும்.

sandhi-unwanted =
    .title = வல்லினம் மிகா இடம்
    .why = எழுவாய், பெயரெச்சம், மென்றொடர் வினையெச்சம் போன்றவற்றுக்குப் பின் வல்லினம் மிகாது: “{ $consonant }” வேண்டாம்.

sandhi-mismatch =
    .title = பொருந்தாத ஒற்று
    .why = அடுத்த சொல் தொடங்கும் வல்லினம் (க, ச, த, ப) மட்டுமே ஒற்றாக மிகும்.
