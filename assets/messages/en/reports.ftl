# The words of class reports, marked copies and worksheets.

report-author = Semmai
report-spelling = Spelling
report-grammar = Grammar
report-sandhi = Sandhi
report-other-spelling = Other spelling
report-other-grammar = Other grammar
report-other-sandhi = Other sandhi
report-limits = Semmai checks spelling, the agreement and tense of verbs, and sandhi, and it can be wrong or miss a mistake. It does not check ideas, structure, style, word choice, punctuation, copying or handwriting, and it gives no grades.

## The class report

report-student = Student
report-file = File
report-words = Words
report-errors = All errors
report-per-100 = per 100 words
report-undecided = Not yet reviewed
report-unchecked = Why it was not checked
report-whole-class = Whole class
report-essays = { $count ->
    [one] 1 essay checked
   *[other] { $count } essays checked
}
report-essays-unchecked = { $count } not checked
report-counts-undecided = { $count ->
    [one] These counts include 1 suggestion that the teacher has not reviewed.
   *[other] These counts include { $count } suggestions that the teacher has not reviewed.
}
report-students = { $count ->
    [one] 1 student
   *[other] { $count } students
}
report-error-count = { $count ->
    [one] 1 error
   *[other] { $count } errors
}
report-earlier = { $count ->
    [one] in place of 1 earlier version
   *[other] in place of { $count } earlier versions
}
report-more = and { $count } more
report-teach = What to teach next
report-rules = Commonest rules
report-common-words = Commonest words
report-open-a-bar = Click a bar for its sentences.
report-table = Students
report-table-about = Errors per 100 words, with their number in brackets
report-absent = Nothing handed in

## Copies and worksheets

report-word-count = { $count ->
    [one] 1 word
   *[other] { $count } words
}
report-find-the-fix = Read the hint for each underlined word, and write the word correctly on its line.
report-remark = From your teacher
report-worksheet = Worksheet
report-worksheet-about = Each sentence has one mistake. Underline it, and write the correction on the line.
report-answer-key = Answer key
report-name = Name

## Why an essay was not checked

report-empty = Empty: there is no typed text in it.
report-only-question = It holds only the question.
report-not-tamil = Little or none of it is in Tamil letters.
report-old-font = It is in an old Tamil font. Convert it to Unicode first.
report-encoding = It is not Unicode text, and may be in an old Tamil font. Convert it, or save it as UTF-8.
report-damaged = The file is damaged. Ask for it again.
report-encrypted = It has a password. Ask for a copy without one.
report-picture = It is a picture. Handwriting is not read.
report-format = This kind of file is not read. Save it as .docx, .odt or .txt.
report-not-a-form = This is not a table of names and essays. Add the file by itself to see why.
report-too-long = It is too long: over 20,000 words, or 64 MB.
report-unreadable = The file could not be opened. Close it in other programs, and check its permissions.

## What to think about. A hint never gives the answer.

report-hint-spelling = Look again at how this is spelt.
report-hint-grammar = Does this fit the rest of its sentence?
report-hint-sandhi = Look at how this word joins the next.
report-hint-spelling-sound-alike = One letter stands for another that sounds like it: ல, ள, ழ; ர, ற; ந, ன, ண.
report-hint-spelling-vowel-length = Say the word aloud. Is each vowel short or long?
report-hint-spelling-pulli = A consonant has the pulli only when no vowel follows it.
report-hint-spelling-inner-sandhi = Does a hard consonant double inside this word?
report-hint-spelling-typing = Read the word letter by letter. One is missing, extra or wrong.
report-hint-spelling-look-alike = One character only looks like the right one. Type the word again.
report-hint-spelling-sign-order = A vowel sign or pulli is typed once, after its consonant.
report-hint-spelling-run-together = How many words are there here?
report-hint-spelling-split-word = Is this one word or two?
report-hint-spelling-repeated-word = Read it aloud. Is every word needed?
report-hint-spelling-impossible = No Tamil word has its letters in this order.
report-hint-spelling-spoken = This is how the word is spoken. How is it written?
report-hint-spelling-house-style = Another form of this word is preferred here.
report-hint-grammar-person = Who does this: I, you, or someone else? The verb must agree.
report-hint-grammar-number = Is the subject one or many? The verb must agree.
report-hint-grammar-gender = Is the subject a man, a woman or a thing? The verb must agree.
report-hint-grammar-tense = When does this happen? The verb’s tense must fit.
report-hint-grammar-oru-or = Does the next word begin with a vowel or a consonant?
report-hint-sandhi-accusative = What happens to a following க, ச, த or ப after the object ending ஐ?
report-hint-sandhi-dative = What happens to a following க, ச, த or ப after the dative ending கு?
report-hint-sandhi-demonstrative = What happens to a following க, ச, த or ப after a pointing or asking word?
report-hint-sandhi-adverb = What happens to a following க, ச, த or ப after an adverb?
report-hint-sandhi-participle = What happens to a following க, ச, த or ப after a participle?
report-hint-sandhi-infinitive = What happens to a following க, ச, த or ப after an infinitive?
report-hint-sandhi-compound = This word describes the next. How do the two join?
report-hint-sandhi-unwanted = Does a consonant really double after this word?
report-hint-sandhi-mismatch = Compare the last letter with the first letter of the next word.
