## Classes and assignments

class-welcome = Check a whole class’s essays
class-welcome-about = Bring in a folder of essays, hand each one back marked, and see what to teach tomorrow. Everything stays on this computer.
class-new-title = New class
class-new-about = Its students are added as their essays come in.
class-import = Import a class
class-export = Export the class
class-exported = The class was exported.
class-settings = Class settings
class-strictness = The lower it is, the more missing consonants are marked.
class-words = Accepted words
class-words-about = Words that are right in this class. Students’ names are accepted already.
class-no-assignment = This class has no assignment yet.
class-assignment-title = New assignment
class-assignment-about = Where an essay repeats the question, that text is not checked or counted.
class-question-title = Edit the assignment
class-question-about = { class-assignment-about }
class-title = Title
class-question = The question (optional)
class-tab-essays = Essays
class-tab-mark = Mark
class-tab-patterns = Patterns
class-tab-progress = Progress
class-checking = Checked { $done } of { $total }
class-stop = Cancel
class-unchecked = The essays have not all been checked.
class-check = Check them

## Bringing essays in

class-bring-in = Bring the essays in
class-bring-in-about = Drop a folder here, with a .docx, .odt, .txt or .md file or a folder named after each student. Late essays appear by themselves, and your files are never changed.
class-handwriting = Handwriting is not read: essays must be typed.
class-folder = Choose a folder…
class-folder-title = Choose the folder of essays
class-file = Add a form’s CSV or a file…
class-file-title = Choose a CSV or an essay
class-paste-title = Paste an essay
class-paste-about = It takes the place of any essay that the student has already handed in.
class-essay = Essay
class-pasted = pasted
class-found = { $count ->
    [0] No essays were found there.
    [one] Found 1 essay.
   *[other] Found { $count } essays.
}
class-watching = Watching “{ $folder }”
class-folder-lost = “{ $folder }” cannot be read just now
class-stop-watching = Stop watching the folder
class-drop-nowhere = Make a class and an assignment first, then drop the essays again.

## Students

class-edit-student = Edit { $name }
class-student-title = Student
class-student-about = Correct the name, or give this essay to another student.
class-owner = This essay is by
class-new-student = A new student
class-delete-this-essay = Delete essay
class-delete-this-student = Delete student
class-delete-this-assignment = Delete assignment
class-delete-essay-title = Delete this essay by “{ $name }”?
class-delete-essay = The essay and your marks in it are erased from Semmai for good. Your own files are left as they are.
class-delete-student-title = Delete “{ $name }”?
class-delete-student = Their name, all their essays and your marks in them are erased from Semmai for good. Your own files are left as they are.
class-delete-assignment-title = Delete “{ $name }”?
class-delete-assignment = Its essays and your marks in them are erased from Semmai for good. Your own files are left as they are.
class-delete-class-title = Delete “{ $name }”?
class-delete-class = Its students, their essays and your marks are erased from Semmai for good. Your own files are left as they are.

## Marking

class-to-review = To review
class-reviewed = All reviewed
class-counting = A suggestion counts as an error until you dismiss it.
class-marks = Marks
class-previous = Previous essay
class-next = Next essay
class-confirm = Confirm
class-confirm-rest = Confirm the rest
class-change = Change
class-undo = Undo
class-add-mark = Mark an error
class-confirmed = Confirmed
class-dismissed = Dismissed
class-comment = Comment
class-aside = Not counted
class-mark-title = Mark an error
class-mark-about = It is counted, and goes back to the student.
class-fix = Correction
class-topic = Kind of error
class-note = Note to the student (optional)
class-comment-title = Comment
class-comment-about = The student sees it, in a copy with hints too. A comment is not counted as an error.
class-remark = Remark
class-remark-title = Remark on the whole essay
class-remark-about = The student sees it at the end of their copy.

## Patterns and progress

class-by-rules = By rule
class-by-words = By word
class-no-patterns = There are no errors to chart.
class-progress-about = Errors per 100 words
class-trend = Trend
class-not-checked = not checked

## Handing back

class-hand-back-title = Hand back
class-hand-back-about = Writes a marked copy for each student, the class report and its CSV, in a new folder inside the one that you choose.
class-hand-back-where = Choose where to put them
class-copies = Copies
class-copies-docx = Word files with comments
class-copies-html = Pages to print
class-help = Help
class-help-corrections = With corrections
class-help-hints = Hints only
class-worksheet-title = Make a worksheet
class-worksheet-about = A page to print and an answer key, from the commonest mistakes that you have confirmed. Sentences that name a student are left out.
class-mistakes-of = From the mistakes of
class-scope = Assignments
class-scope-this = This assignment
class-scope-all = All assignments
class-written = Saved:

## Failures, each shown with its cause

failure-essays = The essays could not be brought in.
failure-hand-back = The files could not be written.
failure-in-the-way = Nothing was written, because it would have replaced a file that has been edited.
failure-class-file = This class could not be imported.
failure-no-practice = There are no confirmed mistakes to make a worksheet of. Confirm some under Mark.
failure-stale = This has changed since it was shown. Look at it again.
failure-cancelled = The check was cancelled.
