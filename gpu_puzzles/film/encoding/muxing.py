"""Encodes a film's sound, and joins it to the picture without encoding that again."""

import contextlib
import heapq
from collections.abc import Iterable, Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple, cast

import av

from gpu_puzzles.audio.mastering import audio_frames
from gpu_puzzles.audio.synth import SAMPLE_RATE, Wave
from gpu_puzzles.film.encoding.encoder import add_video, writing
from gpu_puzzles.film.encoding.formats import Format


class Picture(NamedTuple):
    path: Path  # a file of the same format, with no sound
    fps: Fraction


def write_with_sound(
    picture: Picture | None, sound: Iterable[Wave] | None, path: Path, form: Format
) -> None:
    with writing(path, form) as file, contextlib.ExitStack() as held:
        streams: list[Iterator[av.Packet[Any]]] = []
        if picture:
            source = held.enter_context(av.open(str(picture.path.absolute())))
            like = source.streams.video[0]
            if like.codec_context.name == "h264":  # only its own encoder's header decodes it
                video = file.add_stream_from_template(like)
            else:  # a copied header would lose WebM's frame rate and ProRes's profile
                video = add_video(file, form, (like.width, like.height), picture.fps)
            streams.append(_copied(source.demux(like), video))
        if sound and form.audio_codec:
            added = file.add_stream(form.audio_codec, SAMPLE_RATE, layout="stereo")
            audio = cast(av.AudioStream, added)
            audio.bit_rate = form.audio_bit_rate
            streams.append(_encoded(sound, audio))
        file.start_encoding()
        for packet in heapq.merge(*streams, key=_seconds):
            file.mux(packet)
        file.close()


def _copied(
    packets: "Iterable[av.Packet[Any]]", stream: av.VideoStream
) -> "Iterator[av.Packet[Any]]":
    for packet in packets:
        if packet.size:  # the last only marks the end
            packet.stream = stream
            yield packet


def _encoded(sound: Iterable[Wave], stream: av.AudioStream) -> "Iterator[av.Packet[Any]]":
    for frame in audio_frames(sound):
        yield from stream.encode(frame)
    yield from stream.encode(None)


def _seconds(packet: "av.Packet[Any]") -> Fraction:
    return (packet.dts or 0) * packet.time_base
