# The words of class reports, marked copies and worksheets.

report-author = செம்மை
report-spelling = எழுத்துப்பிழை
report-grammar = இலக்கணம்
report-sandhi = சந்தி
report-other-spelling = பிற எழுத்துப்பிழை
report-other-grammar = பிற இலக்கணப் பிழை
report-other-sandhi = பிற சந்திப்பிழை
report-limits = செம்மை எழுத்துப்பிழை, வினைமுற்றின் இயைபும் காலமும், சந்தி ஆகியவற்றைச் சரிபார்க்கிறது; அது தவறலாம், சில பிழைகளை விட்டுவிடலாம். கருத்து, அமைப்பு, நடை, சொல்தேர்வு, நிறுத்தக்குறிகள், பார்த்தெழுதுதல், கையெழுத்து ஆகியவற்றைச் சரிபார்ப்பதில்லை; மதிப்பெண்ணும் வழங்குவதில்லை.

## The class report

report-student = மாணவர்
report-file = கோப்பு
report-words = சொற்கள்
report-errors = மொத்தப் பிழைகள்
report-per-100 = 100 சொற்களுக்கு
report-undecided = இன்னும் பார்க்காதவை
report-unchecked = சரிபார்க்காததன் காரணம்
report-whole-class = வகுப்பு முழுவதும்
report-essays = { $count ->
    [one] 1 கட்டுரை சரிபார்க்கப்பட்டது
   *[other] { $count } கட்டுரைகள் சரிபார்க்கப்பட்டன
}
report-essays-unchecked = { $count } சரிபார்க்கப்படவில்லை
report-counts-undecided = { $count ->
    [one] ஆசிரியர் இன்னும் பார்க்காத 1 பரிந்துரையும் இந்த எண்ணிக்கையில் அடங்கும்.
   *[other] ஆசிரியர் இன்னும் பார்க்காத { $count } பரிந்துரைகளும் இந்த எண்ணிக்கையில் அடங்கும்.
}
report-students = { $count ->
    [one] 1 மாணவர்
   *[other] { $count } மாணவர்கள்
}
report-error-count = { $count ->
    [one] 1 பிழை
   *[other] { $count } பிழைகள்
}
report-earlier = { $count ->
    [one] முந்தைய 1 படிக்குப் பதிலாக
   *[other] முந்தைய { $count } படிகளுக்குப் பதிலாக
}
report-more = மேலும் { $count }
report-teach = அடுத்துக் கற்பிக்க வேண்டியவை
report-rules = அடிக்கடி தவறும் விதிகள்
report-common-words = அடிக்கடி தவறும் சொற்கள்
report-open-a-bar = தொடர்களைக் காண ஒரு பட்டையைச் சொடுக்குங்கள்.
report-table = மாணவர்கள்
report-table-about = 100 சொற்களுக்கான பிழைகள்; அடைப்புக்குள் அவற்றின் எண்ணிக்கை
report-absent = ஒப்படைக்காதவர்கள்

## Copies and worksheets

report-word-count = { $count ->
    [one] 1 சொல்
   *[other] { $count } சொற்கள்
}
report-find-the-fix = அடிக்கோடிட்ட ஒவ்வொரு சொல்லுக்கும் உரிய குறிப்பைப் படித்து, அதைக் கோட்டில் திருத்தி எழுதுக.
report-remark = ஆசிரியரின் கருத்து
report-worksheet = பயிற்சித்தாள்
report-worksheet-about = ஒவ்வொரு தொடரிலும் ஒரு பிழை உள்ளது. அதை அடிக்கோடிட்டு, கோட்டில் திருத்தி எழுதுக.
report-answer-key = விடைகள்
report-name = பெயர்

## Why an essay was not checked

report-empty = வெற்றுக் கட்டுரை: தட்டச்சு செய்த உரை இல்லை.
report-only-question = இதில் வினா மட்டுமே உள்ளது.
report-not-tamil = இது பெரும்பாலும் தமிழ் எழுத்துகளில் இல்லை.
report-old-font = இது பழைய தமிழ் எழுத்துருவில் உள்ளது. முதலில் ஒருங்குறிக்கு மாற்றுங்கள்.
report-encoding = இது ஒருங்குறி உரை அன்று; பழைய தமிழ் எழுத்துருவாக இருக்கலாம். மாற்றுங்கள், அல்லது UTF-8 ஆகச் சேமியுங்கள்.
report-damaged = கோப்பு சிதைந்துள்ளது. மீண்டும் அனுப்பச் சொல்லுங்கள்.
report-encrypted = இதற்குக் கடவுச்சொல் உள்ளது. அது இல்லாத படியைக் கேளுங்கள்.
report-picture = இது ஒரு படம். கையெழுத்து படிக்கப்படாது.
report-format = இவ்வகைக் கோப்பு படிக்கப்படாது. .docx, .odt அல்லது .txt ஆகச் சேமியுங்கள்.
report-not-a-form = இது பெயர்களும் கட்டுரைகளும் கொண்ட அட்டவணை அன்று. காரணம் அறிய இதைத் தனியாகச் சேருங்கள்.
report-too-long = இது மிக நீளமானது: 20,000 சொற்களுக்கு அல்லது 64 MB அளவுக்கு மேல்.
report-unreadable = கோப்பைத் திறக்க முடியவில்லை. பிற நிரல்களில் அதை மூடிவிட்டு, அனுமதிகளைச் சரிபாருங்கள்.

## What to think about. A hint never gives the answer.

report-hint-spelling = இதன் எழுத்துகளை மீண்டும் பாருங்கள்.
report-hint-grammar = இது தொடரின் மற்ற சொற்களோடு பொருந்துகிறதா?
report-hint-sandhi = இச்சொல் அடுத்த சொல்லோடு எப்படிச் சேர்கிறது என்று பாருங்கள்.
report-hint-spelling-sound-alike = ஒரே போல ஒலிக்கும் எழுத்துகளில் ஒன்று மாறியுள்ளது: ல, ள, ழ; ர, ற; ந, ன, ண.
report-hint-spelling-vowel-length = சொல்லை உரக்கச் சொல்லிப் பாருங்கள். குறிலா, நெடிலா?
report-hint-spelling-pulli = மெய்யெழுத்து மட்டுமே புள்ளி பெறும்.
report-hint-spelling-inner-sandhi = இச்சொல்லுக்குள் வல்லினம் மிகுமா, மிகாதா?
report-hint-spelling-typing = எழுத்துக்கூட்டிப் படியுங்கள். ஓர் எழுத்து விடுபட்டோ, கூடியோ, மாறியோ உள்ளது.
report-hint-spelling-look-alike = உருவம் ஒத்த வேறோர் எழுத்து இடப்பட்டுள்ளது. சொல்லை மீண்டும் தட்டச்சு செய்யுங்கள்.
report-hint-spelling-sign-order = உயிர்க்குறியும் புள்ளியும் எழுத்துக்குப் பின் ஒரு முறை மட்டுமே வரும்.
report-hint-spelling-run-together = இங்கே எத்தனை சொற்கள் உள்ளன?
report-hint-spelling-split-word = இது ஒரு சொல்லா, இரு சொற்களா?
report-hint-spelling-repeated-word = உரக்கப் படியுங்கள். எல்லாச் சொற்களும் தேவையா?
report-hint-spelling-impossible = இந்த வரிசையில் எழுத்துகள் தமிழில் வருவதில்லை.
report-hint-spelling-spoken = இது பேச்சு வழக்கு. எழுத்து வழக்கில் எப்படி வரும்?
report-hint-spelling-house-style = இங்கே இச்சொல்லின் வேறொரு வடிவம் விரும்பப்படுகிறது.
report-hint-grammar-person = எழுவாய் தன்மையா, முன்னிலையா, படர்க்கையா? வினைமுற்று அதற்கு ஏற்ப முடிய வேண்டும்.
report-hint-grammar-number = எழுவாய் ஒருமையா, பன்மையா? வினைமுற்று அதற்கு ஏற்ப முடிய வேண்டும்.
report-hint-grammar-gender = எழுவாயின் திணையும் பாலும் என்ன? வினைமுற்று அவற்றுக்கு ஏற்ப முடிய வேண்டும்.
report-hint-grammar-tense = இது எப்போது நடக்கிறது? வினைமுற்று அக்காலத்தைக் காட்ட வேண்டும்.
report-hint-grammar-oru-or = அடுத்த சொல் உயிரில் தொடங்குகிறதா, உயிர்மெய்யில் தொடங்குகிறதா?
report-hint-sandhi-accusative = இரண்டாம் வேற்றுமை உருபுக்குப் பின் வரும் வல்லினம் என்ன ஆகும்?
report-hint-sandhi-dative = நான்காம் வேற்றுமை உருபுக்குப் பின் வரும் வல்லினம் என்ன ஆகும்?
report-hint-sandhi-demonstrative = சுட்டு, வினாச் சொற்களுக்குப் பின் வரும் வல்லினம் என்ன ஆகும்?
report-hint-sandhi-adverb = வினையடைக்குப் பின் வரும் வல்லினம் என்ன ஆகும்?
report-hint-sandhi-participle = இவ்வகை வினையெச்சத்துக்குப் பின் வரும் வல்லினம் என்ன ஆகும்?
report-hint-sandhi-infinitive = அகர ஈற்று வினையெச்சத்துக்குப் பின் வரும் வல்லினம் என்ன ஆகும்?
report-hint-sandhi-compound = இச்சொல் அடுத்த சொல்லோடு தொகையாகச் சேர்கிறது. இரண்டும் எப்படிப் புணரும்?
report-hint-sandhi-unwanted = இச்சொல்லுக்குப் பின் வல்லினம் மிகுமா?
report-hint-sandhi-mismatch = இச்சொல்லின் கடைசி எழுத்தை அடுத்த சொல்லின் முதல் எழுத்தோடு ஒப்பிடுங்கள்.
