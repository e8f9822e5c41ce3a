## The window

views = Views
view-writing = Writing
view-classes = Classes
view-training = Training
drop-here = Drop the files here
menu-file = File
menu-review = Review
open-menu = Open the menus

## Documents

documents = Open documents
close-document = Close the document
next-document = Next document
previous-document = Previous document
recent-files = Recent files
forget-recent = Clear this list
place-cell = Table
place-text-box = Text box
place-footnote = Notes
place-header = Header
place-footer = Footer
recovered = Semmai was stopped before you saved this. Your work is back as you left it.
disk-changed = Another program has changed this file, and you have edits that are not saved.
take-theirs = Reload, and lose my edits
disk-gone = This file has been moved or deleted. Its text is still here.
check-clipboard = Check the clipboard
copy-text = Copy the whole text
copied = Copied. Paste it into your other program.

## Tracked changes

track-edits = Save my edits as tracked changes…
track-title = Tracked changes
track-about = From the next save, all that you have changed since opening this file shows in Word as tracked changes, under your name.
track-name = Your name
track = Track my edits
tracked-as = Edits are tracked as { $name }
export-suggestions = Save a copy with the suggestions tracked…
suggestions-exported = Saved a copy. Tracked suggestions: { $count }

## Old fonts

old-font = Some of this text is in the old { $font } font, and cannot be checked until it is Unicode.
convert = Convert from an old font…
convert-offer = Convert…
convert-title = Convert to Unicode
convert-about = Choose the font in which the right side reads as Tamil.
convert-from = Old font
convert-nothing = Nothing here is in { $font }.
convert-copy = Open a converted copy
convert-selection = Convert the selection

## Reviewing

find = Find and replace
find-what = Find
find-next = Next match
find-previous = Previous match
find-count = { $count ->
    [0] No matches
    [one] 1 match
   *[other] { $count } matches
}
replace-with = Replace with
replace = Replace
replace-all = Replace all
filter-kinds = Show one kind
fix-alike = Fix all { $count } like this
accept-all = Accept all…
accept-all-title = Accept all suggestions
accept-all-about = Switch off any that you don’t want. One undo takes them all back.
accept-count = Accept { $count }
do-not-check = Do not check the selection
larger-text = Larger text
smaller-text = Smaller text
usual-text = Usual size
guide = Guide to the rules
about-rule = About this rule
guide-right = Right as it is
next-suggestion = Next suggestion
previous-suggestion = Previous suggestion
open-card = Open the suggestion at the cursor
back-to-text = Back to the text

## Typing

keyboard = Tamil keyboard
keyboard-system = The system’s keyboard
keyboard-phonetic = Phonetic
keyboard-tamil99 = Tamil99
toggle-keyboard = Tamil keyboard on or off

## The dictionary

dictionary-search = Search
dictionary-words = Your words
import = Import
export = Export
imported = New entries: { $count }
house-style = House style
house-style-about = Where two words are both right, say which you write. The other is flagged in all its inflections.
house-style-prefer = Write (கோயில்)
house-style-avoid = Not (கோவில்)
house-style-rule = { $word }, not { $avoid }

## Failures

failure-draft = A draft cannot be kept, so unsaved work would not survive a crash.
failure-export = The file was not written.
failure-clipboard = The clipboard cannot be used.
failure-empty-clipboard = The clipboard has no text. Copy some in your other program first.
failure-no-tamil-word = There is no Tamil word in that.
failure-style = Give one Tamil word to write, and another to avoid.
failure-word-list = Nothing was imported.
