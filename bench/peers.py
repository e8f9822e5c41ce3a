"""Does on one thread what `cargo xtask bench` times Semmai on, with the usual Python libraries.

    peers.py transformers|CTranslate2 PIECES MODEL draft|beam BATCH
    peers.py PyTorch BATCHES

PIECES has a sentence a line, as the ids of its pieces, and BATCHES has a blank line after each
batch. This prints the CPU-seconds and seconds of the work alone, and then any rewrites.
"""

import json
import os
import sys
import time
from pathlib import Path

BUNDLED = Path(__file__).parent.parent / "models/mbart-small"
PAD, EOS, TAMIL = 1, 2, 4


def read(text):
    return [list(map(int, line.split())) for line in text.splitlines()]


def timed(work, batches):
    """Does the first batch once beforehand, so that no library is timed while it warms up."""
    work(batches[0])
    cpu, start = time.process_time(), time.perf_counter()
    results = [work(batch) for batch in batches]
    print(time.process_time() - cpu, time.perf_counter() - start)
    return results


def mbart(folder):
    import torch
    from transformers import MBartForConditionalGeneration

    torch.set_num_threads(1)
    return MBartForConditionalGeneration.from_pretrained(folder, dtype=torch.float32)


def padded(rows, fill=PAD):
    import torch

    return torch.nn.utils.rnn.pad_sequence(list(map(torch.tensor, rows)), True, fill)


def longest_rewrite(sources):
    """Where Semmai stops one that runs away."""
    return max(map(len, sources)) * 3 // 2 + 8


def transformers(folder, is_beam):
    model = mbart(folder)
    search = dict(num_beams=4, no_repeat_ngram_size=3, early_stopping=True) if is_beam else {}

    def rewrite(sources):
        inputs = padded([[TAMIL, *source, EOS] for source in sources])
        written = model.generate(
            inputs,
            attention_mask=inputs != PAD,
            decoder_input_ids=padded([[EOS, TAMIL]] * len(sources)),
            max_new_tokens=longest_rewrite(sources),
            forced_eos_token_id=None,
            **search,
        )
        return [[piece for piece in row[2:] if piece not in (PAD, EOS)] for row in written.tolist()]

    return rewrite


def ctranslate2(folder, is_beam):
    from ctranslate2 import Translator
    from ctranslate2.converters import TransformersConverter
    from transformers import PreTrainedTokenizerFast

    class Converter(TransformersConverter):
        def load_model(self, *_, **__):
            model = mbart(folder)
            # As mBART-50's own configuration has them.
            model.config.update(dict(normalize_before=True, tokenizer_class="MBart50Tokenizer"))
            return model

        def load_tokenizer(self, *_, **__):
            special = dict(bos_token="<s>", eos_token="</s>", unk_token="<unk>")
            return PreTrainedTokenizerFast(tokenizer_file=f"{folder}/tokenizer.json", **special)

    converted = Converter(folder).convert(f"{folder}-ctranslate2", force=True)
    translator = Translator(converted, compute_type="float32", intra_threads=1)
    ids = json.loads(Path(folder, "tokenizer.json").read_text("utf-8"))["model"]["vocab"]
    texts = {piece: text for text, piece in ids.items()}
    search = dict(beam_size=4, no_repeat_ngram_size=3) if is_beam else dict(beam_size=1)

    def rewrite(sources):
        results = translator.translate_batch(
            [[texts[piece] for piece in [TAMIL, *source, EOS]] for source in sources],
            target_prefix=[[texts[TAMIL]]] * len(sources),
            max_decoding_length=127 if is_beam else longest_rewrite(sources) + 1,
            **search,
        )
        return [[ids[text] for text in result.hypotheses[0][1:]] for result in results]

    return rewrite


def rewrite_all(library, pieces, folder, decoding, size):
    sources, size = read(Path(pieces).read_text()), int(size)
    rewrite = {"transformers": transformers, "CTranslate2": ctranslate2}[library]
    batches = [sources[at : at + size] for at in range(0, len(sources), size)]
    for rewrites in timed(rewrite(folder, decoding == "beam"), batches):
        for pieces in rewrites:
            print(*pieces)


def teach(batches):
    import torch

    model = mbart(BUNDLED).train()
    optimiser = torch.optim.AdamW(model.parameters(), 1e-4, fused=True)

    def step(sentences):
        framed = [[TAMIL, *sentence, EOS] for sentence in sentences]
        inputs = padded(framed)
        model(inputs, attention_mask=inputs != PAD, labels=padded(framed, -100)).loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()

    timed(step, [read(batch) for batch in Path(batches).read_text().strip().split("\n\n")])


if __name__ == "__main__":
    os.environ.update(HF_HUB_OFFLINE="1", OMP_NUM_THREADS="1")
    teach(sys.argv[2]) if sys.argv[1] == "PyTorch" else rewrite_all(*sys.argv[1:])
