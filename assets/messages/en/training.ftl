## Learning from one's own writing

learn = Learn from my writing
learn-about = Makes a copy of “{ $name }” that knows your words and your sandhi habits. Nothing leaves this computer.
learn-texts = Your documents
learn-texts-about = Finished writing in .txt, .md, .docx or .odt files. The more there is, the more it learns. You can drop folders here.
learn-pairs = Corrections, if you have any
learn-pairs-about = A .docx with tracked changes, or a .tsv with a wrong sentence and its correction on each line.
learn-decisions = The suggestions that I accepted or dismissed ({ $count })
forget = Forget them
forget-decisions-title = Forget what you accepted and dismissed?
forget-decisions = Semmai keeps those sentences only so that a model can learn from them. Your documents stay as they are.
add-folder = Add a folder
add-files = Add files
model-name = The model’s name
my-model = My model
start-job = Start
start-about = You can go on writing meanwhile. The model in use stays until you choose the new one.
job-busy = Another model is being made. Let it finish, or stop it.

## The full curriculum

train = The full curriculum
train-about = Trains a new model on a large body of correct Tamil, in the paper’s four stages.
corpus = Corpus
corpus-about = Documents, folders of them, or a Wikipedia dump. A good model takes millions of words.
backbone = Backbone
backbone-folder = A folder…
backbone-mbart-small = Small, and trained from nothing, like the model that comes with Semmai. A laptop will do.
backbone-mt5-small = Google’s mT5. It is downloaded from Hugging Face, and wants a GPU.
backbone-mbart-50 = Meta’s mBART-50, the paper’s best. It is downloaded from Hugging Face, and wants a large GPU.
stages = Stages
scale = Length of each stage
survey-reading = Reading the corpus…
survey-corpus = What is in it
survey-words = words
survey-kept = sentences kept
survey-dropped = sentences dropped
survey-sandhi = of sandhi is written
survey-teachers = Sandhi is learnt only from documents that write it consistently: { $percent }% of these sentences.
survey-pairs = What it would learn from
survey-cost = What it would take
survey-time = time
survey-memory = memory
survey-disk = disk
survey-unknown = This cannot be told until the backbone has been downloaded.
processor-cpu = It will train on the CPU.
processor-gpu = It will train on your NVIDIA card.
processor-idle-gpu = It will train on the CPU, since the trainer for your NVIDIA card is not installed.
sentence-right = Right
sentence-wrong = Wrong

## A job

job-running = running
job-paused = paused
job-failed = stopped
job-running-about = You can go on writing. If you close Semmai, this goes on at the next start.
job-paused-about = It will go on from its last checkpoint.
job-failed-about = It could not go on. The model in use has not changed.
job-finished = “{ $name }” is ready, under Training.
pause-job = Pause
resume-job = Resume
stop-job = Stop and discard
cancel-job-title = Stop making “{ $name }”?
cancel-job = What it has learnt so far will be deleted.
time-left = { $time } left
under-a-minute = under a minute
minutes = { $minutes } min
hours = { $hours } hours
chart-loss = Loss while learning
chart-validation = Held-out sentences exactly right, %
stage-starting = Starting
stage-backbone = Finding the backbone
stage-reading = Reading the text
stage-proofreading = Finding your words and habits
stage-adapting = Adapting the rewriter
stage-comparing = Comparing the old model with the new
stage-counting = Counting words
stage-vocabulary = Preparing the vocabulary
stage-sites = Finding sandhi sites and clauses
stage-v2 = v2: spelling
stage-v3 = v3: agreement
stage-v4 = v4: sandhi
stage-v5 = v5: sandhi at many places in a sentence
stage-speller = Teaching the speller
stage-calibrating = Calibrating
stage-scoring = Scoring

## Models

models = Models
in-use = in use
model-in-use = This model checks your writing now.
model-not-in-use = It is not in use. You can try it, and go back with one click.
use-model = Use this model
go-back = Go back to “{ $name }”
worse-model-title = Use a model that did worse?
worse-model = On some kinds of sentence, it was clearly worse than the model that it began as.
rename-model = Rename
import-model = Import a model…
export-model-title = Export “{ $name }”?
export-model = The file contains words from the text that this model learnt from, names included. Give it only to people who may see them.
model-exported = The model was exported.
delete-model-title = Delete “{ $name }”?
delete-model = This cannot be undone. The documents that it learnt from stay as they are.
verdict-better = Better than the model that it began as.
verdict-same = No clear difference from the model that it began as.
verdict-mixed = Better in some ways than the model that it began as, and worse in others.
verdict-worse = Worse than the model that it began as.
learnt-from = It learnt from { $words } words, with { $newWords } that were new to it, and from { $pairs } corrections.
trial-own = On your own writing
trial-own-about = In { $words } words that were held back, the old model underlined { $old } and the new one { $new }. The table shows sentences that came out exactly right, as written and with a mistake put in.
trial-general = On general Tamil
trial-general-about = Model-written sentences that come with Semmai. They show whether anything was forgotten.
trial-changes = Sentences that changed ({ $count })
score-kind = Kind
score-sentences = Sentences
score-old = Old
score-new = New
score-difference = Difference
category-correct = Right as written
category-spelling = Spelling
category-sandhi = Sandhi
category-agreement = Agreement
category-mistakes = All mistakes
outcome-better = better
outcome-worse = worse
outcome-same = within chance

## Failures

failure-training = Training cannot go on.
failure-shelf = Your models are as they were.
