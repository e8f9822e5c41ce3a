app-name = செம்மை
language-ta = தமிழ்
language-en = English
close = மூடு
cancel = திரும்பு

## The document

new = புதியது
open = திற
save = சேமி
save-as = வேறு பெயரில் சேமி…
untitled = பெயரிடாதது
not-saved = சேமிக்கவில்லை
editor = உங்கள் உரை
editor-placeholder = தமிழில் எழுதத் தொடங்குங்கள்…
word-count = { $count ->
    [one] 1 சொல்
   *[other] { $count } சொற்கள்
}
private = உங்கள் உரை இந்தக் கணினியிலேயே இருக்கும்
unsaved-title = “{ $name }”: மாற்றங்களைச் சேமிக்கவா?
unsaved = சேமிக்காவிட்டால், கடைசியாகச் சேமித்த பிறகு எழுதியவை அழிந்துவிடும்.
discard = சேமிக்காமல் தொடர்
overtaken-title = “{ $name }” கோப்பை வேறொரு நிரல் மாற்றியுள்ளது
overtaken = இரண்டும் வேண்டுமென்றால், உங்கள் உரையை வேறு பெயரில் சேமியுங்கள்.
overwrite = மேலெழுது

## Suggestions

suggestion = பரிந்துரை
suggestions = பரிந்துரைகள்
kind-spelling = எழுத்துப்பிழை
kind-grammar = இலக்கணம்
kind-sandhi = சந்தி
confidence = { $percent }% உறுதி
accept = ஏற்றிடு
delete = நீக்கு
dismiss = தவிர்
add-to-dictionary = அகராதியில் சேர்
panel-empty = நீங்கள் எழுத எழுதப் பரிந்துரைகள் இங்கே தோன்றும்.
panel-checking = படிக்கிறது…
panel-failed = இந்த உரையைச் சரிபார்க்க முடியவில்லை.
panel-foreign = ஒருங்குறித் தமிழ் மட்டுமே சரிபார்க்கப்படும்.
panel-clear = பரிந்துரை எதுவும் இல்லை.
list-earlier = முன்னால் { $count }
list-later = மேலும் { $count }
slider = சந்தி உறுதிநிலை
slider-off = நிறுத்தம்
slider-reset = மீட்டமை
slider-hides = { $count ->
    [0] எதுவும் மறைக்கப்படவில்லை
    [one] 1 மறைக்கப்பட்டது
   *[other] { $count } மறைக்கப்பட்டன
}

## Settings

settings = அமைப்புகள்
tab-general = பொது
tab-rules = விதிகள்
tab-dictionary = அகராதி
tab-model = மாதிரி
language = மொழி
theme = தோற்றம்
theme-light = வெளிச்சம்
theme-dark = இருள்
follow-system = கணினியின்படி
keys = விசைகள்
key-next = அடுத்து
key-list = பட்டியலில்: நகர, ஏற்க, தவிர்க்க
font-licences = எழுத்துரு உரிமங்கள்
rules-about = நிறுத்திய விதி இங்கும் கட்டளை வரியிலும் எதையும் பரிந்துரைக்காது.
dictionary-about = சரியென்று நீங்கள் அறிந்த பெயர்களும் பிற சொற்களும். ஒரு சொல்லைச் சேர்த்தால், அதன் உருபேற்ற வடிவங்களும் ஏற்கப்படும்.
dictionary-word = புதிய சொல்
add = சேர்
remove-word = நீக்கு: { $word }

## The model and its device

model-about = இந்தக் கோப்புறையில் நீங்கள் வைக்கும் மாதிரிகள் இங்கே தோன்றும்:
model-bundled = செம்மையுடன் வருவது
model-browse = வேறு கோப்புறையைத் தேர்ந்தெடு…
model-browse-title = மாதிரியின் கோப்புறையைத் தேர்ந்தெடுங்கள்
model-loading = மாதிரி ஏற்றப்படுகிறது…
no-model = மாதிரி இல்லை
device = கருவி
device-cpu = CPU
device-in-use = மாதிரி இயங்குமிடம்
device-card = NVIDIA அட்டை
device-no-card = இல்லை
device-memory = { $name }, { $gigabytes } GB
gpu-offer-short = GPU-வைப் பயன்படுத்து
gpu-offer = பெரிய மாதிரிகளை இந்த அட்டையில் இயக்கலாம். அதற்கு GPU இயக்க நிரலும் CUDA நிரலகங்களும் தேவை.
gpu-fetch = { $size } MB பதிவிறக்கு
gpu-fetching = { $fetched } / { $size } MB பதிவிறங்கியது. நீங்கள் தொடர்ந்து எழுதலாம்.
gpu-ready = GPU இயக்க நிரல் நிறுவப்பட்டது. அடுத்த தொடக்கத்திலிருந்து அது பயன்படும்.
gpu-fallback = அட்டையைப் பயன்படுத்த முடியாததால் மாதிரி CPU-வில் இயங்குகிறது.
restart = மீண்டும் தொடங்கு

## Other programs

tab-server = பிற நிரல்கள்
server-about = செம்மை திறந்திருக்கும்போது, LibreOffice-உம் LanguageTool செருகுநிரல் உள்ள பிற நிரல்களும் உங்கள் மாதிரியையும் அகராதியையும் கொண்டு தமிழைச் சரிபார்க்கலாம். இந்தக் கணினியிலுள்ள நிரல்கள் மட்டுமே இதை அணுக முடியும்.
server-switch = பிற நிரல்களுக்கு விடையளி
server-port = துறை எண்
server-libreoffice = LibreOffice-இல் Tools › Options › Language Settings › LanguageTool Server என்பதை இயக்கி, Base URL ஆக இதைத் தாருங்கள்:

## Failures, each shown with its cause

failure-read = கோப்பைத் திறக்க முடியவில்லை.
failure-not-text = இது ஒருங்குறி உரைக் கோப்பு அன்று.
failure-too-large = இந்தக் கோப்பு திறக்க முடியாத அளவு பெரியது.
failure-write = உங்கள் உரை சேமிக்கப்படவில்லை. அது இங்கேயே உள்ளது: வேறு இடத்தில் சேமித்துப் பாருங்கள்.
failure-library = அமைப்புகளையும் அகராதியையும் சேமிக்க முடியவில்லை.
failure-model = மாதிரியைப் பயன்படுத்த முடியவில்லை.
failure-chosen-model = நீங்கள் தேர்ந்தெடுத்த மாதிரி இயங்காததால், செம்மையுடன் வரும் மாதிரி பயன்படுகிறது.
failure-download = பதிவிறக்க முடியவில்லை.
failure-server = பிற நிரல்களுக்கு விடையளிக்க முடியவில்லை.
failure-unexpected = எதிர்பாராத பிழை நேர்ந்தது.
