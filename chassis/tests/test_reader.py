from hypothesis import given
from hypothesis import strategies as st
from wsproto.frame_protocol import FrameProtocol

from engage_chassis.runtime.reader import lone_text

texts = st.text(max_size=40).flatmap(lambda text: st.integers(0, 12).map(lambda n: text * n))


def sent(*messages, fin=True):
    client = FrameProtocol(client=True, extensions=[])
    return b"".join(client.send_data(message, fin) for message in messages)


@given(texts)
def test_a_whole_text_frame_reads_as_the_library_wrote_it(text):
    assert lone_text(sent(text)) == text.encode()


@given(texts, st.data())
def test_anything_else_is_left_to_the_library(text, data):
    whole = sent(text)
    unmasked = bytes(FrameProtocol(client=False, extensions=[]).send_data(text, True))
    cut = whole[: data.draw(st.integers(0, len(whole) - 1))]

    for other in (cut, unmasked, sent(text, text), sent(text, fin=False), sent(text.encode())):
        assert lone_text(other) is None
