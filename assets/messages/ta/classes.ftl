## Classes and assignments

class-welcome = வகுப்பின் எல்லாக் கட்டுரைகளையும் சரிபாருங்கள்
class-welcome-about = கட்டுரைகள் உள்ள கோப்புறையைச் சேருங்கள்; ஒவ்வொன்றையும் திருத்தித் திருப்பிக் கொடுங்கள்; நாளை எதைக் கற்பிப்பது என்று அறியுங்கள். எல்லாம் இந்தக் கணினியிலேயே இருக்கும்.
class-new-title = புதிய வகுப்பு
class-new-about = கட்டுரைகள் வர வர மாணவர்கள் சேர்க்கப்படுவார்கள்.
class-import = வகுப்பை உள்ளேற்று
class-export = வகுப்பை வெளியேற்று
class-exported = வகுப்பு கோப்பாகச் சேமிக்கப்பட்டது.
class-settings = வகுப்பின் அமைப்புகள்
class-strictness = இது குறையக் குறைய, விடுபட்ட ஒற்றுகள் கூடுதலாகக் குறிக்கப்படும்.
class-words = ஏற்கப்பட்ட சொற்கள்
class-words-about = இந்த வகுப்பில் சரியென ஏற்கப்படும் சொற்கள். மாணவர்களின் பெயர்கள் ஏற்கெனவே ஏற்கப்பட்டுள்ளன.
class-no-assignment = இந்த வகுப்புக்கு இன்னும் பாடப்பணி இல்லை.
class-assignment-title = புதிய பாடப்பணி
class-assignment-about = கட்டுரையில் வினா மீண்டும் எழுதப்பட்டிருந்தால், அது சரிபார்க்கப்படாது; எண்ணவும் படாது.
class-question-title = பாடப்பணியை மாற்று
class-question-about = { class-assignment-about }
class-title = தலைப்பு
class-question = வினா (விரும்பினால்)
class-tab-essays = கட்டுரைகள்
class-tab-mark = திருத்தம்
class-tab-patterns = பொதுப்பிழைகள்
class-tab-progress = முன்னேற்றம்
class-checking = { $done } / { $total } முடிந்தது
class-stop = நிறுத்து
class-unchecked = எல்லாக் கட்டுரைகளும் இன்னும் சரிபார்க்கப்படவில்லை.
class-check = சரிபார்

## Bringing essays in

class-bring-in = கட்டுரைகளைச் சேருங்கள்
class-bring-in-about = ஒவ்வொரு மாணவரின் பெயரிலும் ஒரு .docx, .odt, .txt, .md கோப்போ கோப்புறையோ உள்ள கோப்புறையை இங்கே விடுங்கள். தாமதமாக வரும் கட்டுரைகள் தாமே தோன்றும்; உங்கள் கோப்புகள் ஒருபோதும் மாற்றப்படா.
class-handwriting = கையெழுத்து படிக்கப்படாது: கட்டுரைகள் தட்டச்சு செய்யப்பட்டிருக்க வேண்டும்.
class-folder = கோப்புறையைத் தேர்ந்தெடு…
class-folder-title = கட்டுரைகளின் கோப்புறையைத் தேர்ந்தெடுங்கள்
class-file = CSV அல்லது கோப்பு…
class-file-title = CSV கோப்பையோ கட்டுரையையோ தேர்ந்தெடுங்கள்
class-paste-title = கட்டுரையை ஒட்டு
class-paste-about = மாணவர் முன்பே ஒரு கட்டுரையை ஒப்படைத்திருந்தால், அதற்குப் பதிலாக இது அமையும்.
class-essay = கட்டுரை
class-pasted = ஒட்டியது
class-found = { $count ->
    [0] அங்கே கட்டுரை எதுவும் இல்லை.
    [one] 1 கட்டுரை கிடைத்தது.
   *[other] { $count } கட்டுரைகள் கிடைத்தன.
}
class-watching = “{ $folder }” கவனிக்கப்படுகிறது
class-folder-lost = “{ $folder }” கோப்புறையை இப்போது படிக்க முடியவில்லை
class-stop-watching = கோப்புறையைக் கவனிப்பதை நிறுத்து
class-drop-nowhere = முதலில் வகுப்பையும் பாடப்பணியையும் உருவாக்குங்கள்; பிறகு கட்டுரைகளை மீண்டும் விடுங்கள்.

## Students

class-edit-student = மாற்று: { $name }
class-student-title = மாணவர்
class-student-about = பெயரைத் திருத்துங்கள், அல்லது இந்தக் கட்டுரையை வேறு மாணவருக்கு மாற்றுங்கள்.
class-owner = இந்தக் கட்டுரையை எழுதியவர்
class-new-student = புதிய மாணவர்
class-delete-this-essay = கட்டுரையை நீக்கு
class-delete-this-student = மாணவரை நீக்கு
class-delete-this-assignment = பாடப்பணியை நீக்கு
class-delete-essay-title = “{ $name }” எழுதிய இந்தக் கட்டுரையை நீக்கவா?
class-delete-essay = கட்டுரையும் அதிலுள்ள உங்கள் திருத்தங்களும் செம்மையிலிருந்து நிலையாக அழிக்கப்படும். உங்கள் கோப்புகள் அப்படியே இருக்கும்.
class-delete-student-title = “{ $name }”: நீக்கவா?
class-delete-student = அவருடைய பெயரும் எல்லாக் கட்டுரைகளும் உங்கள் திருத்தங்களும் செம்மையிலிருந்து நிலையாக அழிக்கப்படும். உங்கள் கோப்புகள் அப்படியே இருக்கும்.
class-delete-assignment-title = “{ $name }”: நீக்கவா?
class-delete-assignment = அதன் கட்டுரைகளும் உங்கள் திருத்தங்களும் செம்மையிலிருந்து நிலையாக அழிக்கப்படும். உங்கள் கோப்புகள் அப்படியே இருக்கும்.
class-delete-class-title = “{ $name }”: நீக்கவா?
class-delete-class = மாணவர்களின் பெயர்களும் கட்டுரைகளும் உங்கள் திருத்தங்களும் செம்மையிலிருந்து நிலையாக அழிக்கப்படும். உங்கள் கோப்புகள் அப்படியே இருக்கும்.

## Marking

class-to-review = பார்க்காதவை
class-reviewed = பார்த்தாயிற்று
class-counting = நீங்கள் தவிர்க்கும் வரை ஒவ்வொரு பரிந்துரையும் பிழையாக எண்ணப்படும்.
class-marks = குறிகள்
class-previous = முந்தைய கட்டுரை
class-next = அடுத்த கட்டுரை
class-confirm = உறுதிசெய்
class-confirm-rest = மீதியை உறுதிசெய்
class-change = மாற்று
class-undo = மீட்டெடு
class-add-mark = பிழையைக் குறி
class-confirmed = உறுதிசெய்தது
class-dismissed = தவிர்த்தது
class-comment = குறிப்பு
class-aside = எண்ணப்படாது
class-mark-title = பிழையைக் குறித்தல்
class-mark-about = இது பிழையாக எண்ணப்படும்; மாணவரின் படியிலும் வரும்.
class-fix = திருத்தம்
class-topic = பிழையின் வகை
class-note = மாணவருக்குக் குறிப்பு (விரும்பினால்)
class-comment-title = குறிப்பு
class-comment-about = மாணவரின் படியில் இது எப்போதும் வரும். குறிப்பு பிழையாக எண்ணப்படாது.
class-remark = கருத்து
class-remark-title = கட்டுரை பற்றிய கருத்து
class-remark-about = மாணவரின் படியின் இறுதியில் இது வரும்.

## Patterns and progress

class-by-rules = விதிவாரியாக
class-by-words = சொல்வாரியாக
class-no-patterns = காட்டுவதற்குப் பிழைகள் இல்லை.
class-progress-about = 100 சொற்களுக்கான பிழைகள்
class-trend = போக்கு
class-not-checked = சரிபார்க்கவில்லை

## Handing back

class-hand-back-title = திருப்பிக் கொடு
class-hand-back-about = ஒவ்வொரு மாணவரின் திருத்திய படியும், வகுப்பு அறிக்கையும், அதன் CSV கோப்பும் நீங்கள் தேர்ந்தெடுக்கும் கோப்புறைக்குள் ஒரு புதிய கோப்புறையில் எழுதப்படும்.
class-hand-back-where = வைக்க வேண்டிய இடத்தைத் தேர்ந்தெடுங்கள்
class-copies = படிகள்
class-copies-docx = குறிப்புகளுடன் Word கோப்புகள்
class-copies-html = அச்சிடும் பக்கங்கள்
class-help = உதவி
class-help-corrections = திருத்தங்களுடன்
class-help-hints = உதவிக்குறிப்புகள் மட்டும்
class-worksheet-title = பயிற்சித்தாள் உருவாக்கு
class-worksheet-about = நீங்கள் உறுதிசெய்த பிழைகளில் அடிக்கடி வருபவற்றிலிருந்து அச்சிடும் பக்கமும் விடைகளும். மாணவரின் பெயர் உள்ள தொடர்கள் இடம்பெறா.
class-mistakes-of = யாருடைய பிழைகள்
class-scope = பாடப்பணிகள்
class-scope-this = இந்தப் பாடப்பணி
class-scope-all = எல்லாப் பாடப்பணிகளும்
class-written = சேமிக்கப்பட்டது:

## Failures, each shown with its cause

failure-essays = கட்டுரைகளைச் சேர்க்க முடியவில்லை.
failure-hand-back = கோப்புகளை எழுத முடியவில்லை.
failure-in-the-way = மாற்றப்பட்ட ஒரு கோப்பு அழிந்துவிடும் என்பதால் எதுவும் எழுதப்படவில்லை.
failure-class-file = இந்த வகுப்பை உள்ளேற்ற முடியவில்லை.
failure-no-practice = பயிற்சித்தாளுக்கு வேண்டிய உறுதிசெய்த பிழைகள் இல்லை. “திருத்தம்” பகுதியில் சிலவற்றை உறுதிசெய்யுங்கள்.
failure-stale = காட்டப்பட்ட பிறகு இது மாறியுள்ளது. மீண்டும் பாருங்கள்.
failure-cancelled = சரிபார்ப்பு நிறுத்தப்பட்டது.
