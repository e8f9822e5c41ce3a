## The window

views = பகுதிகள்
view-writing = எழுத்து
view-classes = வகுப்புகள்
view-training = பயிற்சி
drop-here = கோப்புகளை இங்கே விடுங்கள்
menu-file = கோப்பு
menu-review = சீராய்வு
open-menu = பட்டிகளைத் திற

## Documents

documents = திறந்துள்ள ஆவணங்கள்
close-document = ஆவணத்தை மூடு
next-document = அடுத்த ஆவணம்
previous-document = முந்தைய ஆவணம்
recent-files = அண்மைக் கோப்புகள்
forget-recent = இந்தப் பட்டியலை அழி
place-cell = அட்டவணை
place-text-box = உரைப்பெட்டி
place-footnote = அடிக்குறிப்புகள்
place-header = மேற்பட்டை
place-footer = அடிப்பட்டை
recovered = நீங்கள் சேமிக்கும் முன்பே செம்மை நின்றுவிட்டது. எழுதியவை அப்படியே மீட்கப்பட்டுள்ளன.
disk-changed = இந்தக் கோப்பை வேறொரு நிரல் மாற்றியுள்ளது. உங்கள் திருத்தங்கள் இன்னும் சேமிக்கப்படவில்லை.
take-theirs = என் திருத்தங்களை விடுத்து மீண்டும் திற
disk-gone = இந்தக் கோப்பு நகர்த்தப்பட்டுள்ளது அல்லது நீக்கப்பட்டுள்ளது. அதன் உரை இங்கேயே உள்ளது.
check-clipboard = நகலெடுத்த உரையைச் சரிபார்
copy-text = முழு உரையையும் நகலெடு
copied = நகலெடுக்கப்பட்டது. உங்கள் நிரலில் ஒட்டலாம்.

## Tracked changes

track-edits = என் திருத்தங்களைத் தடம் காட்டிச் சேமி…
track-title = தடம் காட்டும் திருத்தங்கள்
track-about = இந்தக் கோப்பைத் திறந்ததிலிருந்து நீங்கள் செய்த மாற்றங்கள், இனிச் சேமிக்கும்போது Word-இல் உங்கள் பெயரோடு தடம் காட்டப்படும்.
track-name = உங்கள் பெயர்
track = தடம் காட்டு
tracked-as = திருத்தங்கள் { $name } என்ற பெயரில் தடம் காட்டப்படும்
export-suggestions = பரிந்துரைகளைத் தடம் காட்டி ஒரு படி சேமி…
suggestions-exported = படி சேமிக்கப்பட்டது. தடம் காட்டிய பரிந்துரைகள்: { $count }

## Old fonts

old-font = இந்த உரையில் பழைய { $font } எழுத்துரு உள்ளது. ஒருங்குறிக்கு மாற்றிய பிறகே அதைச் சரிபார்க்க முடியும்.
convert = பழைய எழுத்துருவிலிருந்து மாற்று…
convert-offer = மாற்று…
convert-title = ஒருங்குறிக்கு மாற்றுதல்
convert-about = வலப்பக்கம் தமிழாகத் தெரியும் எழுத்துருவைத் தேர்ந்தெடுங்கள்.
convert-from = பழைய எழுத்துரு
convert-nothing = இங்கே { $font } உரை எதுவும் இல்லை.
convert-copy = மாற்றிய படியைத் திற
convert-selection = தேர்ந்த பகுதியை மாற்று

## Reviewing

find = தேடி மாற்று
find-what = தேடு
find-next = அடுத்த இடம்
find-previous = முந்தைய இடம்
find-count = { $count ->
    [0] எங்கும் இல்லை
    [one] 1 இடம்
   *[other] { $count } இடங்கள்
}
replace-with = புதிய உரை
replace = மாற்று
replace-all = அனைத்தையும் மாற்று
filter-kinds = ஒரு வகையை மட்டும் காட்டு
fix-alike = இதே போன்ற { $count } இடங்களையும் திருத்து
accept-all = எல்லாம் ஏற்க…
accept-all-title = அனைத்துப் பரிந்துரைகளையும் ஏற்றல்
accept-all-about = வேண்டாதவற்றை அணைத்துவிடுங்கள். ஒரே முறையில் அனைத்தையும் திரும்பப் பெறலாம்.
accept-count = ஏற்றிடு ({ $count })
do-not-check = தேர்ந்த பகுதியைச் சரிபார்க்காதே
larger-text = எழுத்தைப் பெரிதாக்கு
smaller-text = எழுத்தைச் சிறிதாக்கு
usual-text = வழக்கமான அளவு
guide = விதி விளக்கம்
about-rule = இந்த விதியைப் பற்றி
guide-right = இது சரி
next-suggestion = அடுத்த பரிந்துரை
previous-suggestion = முந்தைய பரிந்துரை
open-card = சுட்டியின் இடத்திலுள்ள பரிந்துரை
back-to-text = உரைக்குத் திரும்ப

## Typing

keyboard = தமிழ் விசைப்பலகை
keyboard-system = கணினியின் விசைப்பலகை
keyboard-phonetic = ஒலிப்பு
keyboard-tamil99 = தமிழ்99
toggle-keyboard = தமிழ் விசைப்பலகையை இயக்க அல்லது நிறுத்த

## The dictionary

dictionary-search = தேடு
dictionary-words = உங்கள் சொற்கள்
import = உள்ளேற்று
export = வெளியேற்று
imported = புதிய பதிவுகள்: { $count }
house-style = உங்கள் நடை
house-style-about = இரண்டு சொற்களும் சரி என்றால், நீங்கள் எழுதுவது எது என்று சொல்லுங்கள். மற்றது எந்த வடிவில் வந்தாலும் சுட்டப்படும்.
house-style-prefer = எழுதுக (கோயில்)
house-style-avoid = தவிர்க்க (கோவில்)
house-style-rule = { $avoid } அன்று, { $word }

## Failures

failure-draft = வரைவைக் காக்க முடியவில்லை; செம்மை திடீரென நின்றால், சேமிக்காதவை அழிந்துவிடும்.
failure-export = கோப்பை எழுத முடியவில்லை.
failure-clipboard = நகலகத்தைப் பயன்படுத்த முடியவில்லை.
failure-empty-clipboard = நகலெடுத்த உரை எதுவும் இல்லை. முதலில் உங்கள் நிரலில் நகலெடுங்கள்.
failure-no-tamil-word = அதில் தமிழ்ச் சொல் எதுவும் இல்லை.
failure-style = எழுத வேண்டிய சொல் ஒன்றையும் தவிர்க்க வேண்டிய வேறொரு சொல்லையும் தாருங்கள்.
failure-word-list = எதுவும் உள்ளேற்றப்படவில்லை.
