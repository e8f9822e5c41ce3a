app-name = Semmai
language-ta = தமிழ்
language-en = English
close = Close
cancel = Cancel

## The document

new = New
open = Open
save = Save
save-as = Save as…
untitled = Untitled
not-saved = not saved
editor = Your text
editor-placeholder = Start writing in Tamil…
word-count = { $count ->
    [one] 1 word
   *[other] { $count } words
}
private = Your text stays on this computer
unsaved-title = Save the changes to “{ $name }”?
unsaved = If you don’t, what you have written since the last save will be lost.
discard = Don’t save
overtaken-title = Another program has changed “{ $name }”
overtaken = Save your text under another name to keep both versions.
overwrite = Overwrite

## Suggestions

suggestion = Suggestion
suggestions = Suggestions
kind-spelling = Spelling
kind-grammar = Grammar
kind-sandhi = Sandhi
confidence = { $percent }% sure
accept = Accept
delete = Delete
dismiss = Dismiss
add-to-dictionary = Add to dictionary
panel-empty = Suggestions appear here as you write.
panel-checking = Reading…
panel-failed = This text could not be checked.
panel-foreign = Only Tamil in Unicode is checked.
panel-clear = Nothing to suggest.
list-earlier = { $count } earlier
list-later = { $count } more
slider = Sandhi confidence
slider-off = Off
slider-reset = Reset
slider-hides = { $count ->
    [0] Nothing hidden
    [one] 1 suggestion hidden
   *[other] { $count } suggestions hidden
}

## Settings

settings = Settings
tab-general = General
tab-rules = Rules
tab-dictionary = Dictionary
tab-model = Model
language = Language
theme = Appearance
theme-light = Light
theme-dark = Dark
follow-system = System
keys = Keys
key-next = Next
key-list = In the list: move, accept, dismiss
font-licences = Font licences
rules-about = A rule that is off makes no suggestions, here or on the command line.
dictionary-about = Names and other words that you know are right. One entry covers a word’s inflections too.
dictionary-word = A new word
add = Add
remove-word = Remove { $word }

## The model and its device

model-about = Models that you train or export into this folder appear here:
model-bundled = Comes with Semmai
model-browse = Choose another folder…
model-browse-title = Choose a model folder
model-loading = Loading the model…
no-model = No model
device = Device
device-cpu = CPU
device-in-use = The model runs on
device-card = NVIDIA card
device-no-card = None found
device-memory = { $name }, { $gigabytes } GB
gpu-offer-short = Use your GPU
gpu-offer = Large models can run on this card. That needs the GPU runtime and NVIDIA’s CUDA libraries.
gpu-fetch = Download { $size } MB
gpu-fetching = Downloaded { $fetched } of { $size } MB. You can go on writing.
gpu-ready = The GPU runtime is installed, and will be used from the next start.
gpu-fallback = The card could not be used, so the model runs on the CPU.
restart = Restart now

## Other programs

tab-server = Other programs
server-about = LibreOffice, and editors with a LanguageTool plug-in, can underline Tamil with your model and dictionary while Semmai is open. Only programs on this computer can reach it.
server-switch = Answer other programs
server-port = Port
server-libreoffice = In LibreOffice, go to Tools › Options › Language Settings › LanguageTool Server, switch it on, and give this as the base URL:

## Failures, each shown with its cause

failure-read = The file could not be opened.
failure-not-text = This is not a Unicode text file.
failure-too-large = This file is too large to open.
failure-write = Your text was not saved. It is still here: try saving it somewhere else.
failure-library = Your settings and dictionary cannot be kept.
failure-model = The model cannot be used.
failure-chosen-model = The model that you chose cannot be used, so Semmai is using its own.
failure-download = The download failed.
failure-server = Other programs cannot be answered.
failure-unexpected = Something went wrong.
