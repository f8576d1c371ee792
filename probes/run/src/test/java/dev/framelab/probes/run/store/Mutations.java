package dev.framelab.probes.run.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.run.analysis.Analysis;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Spoils a capture's chunks. Their checksums are made afresh, so that the reader gets this far. */
public final class Mutations {
  /** A number, a word, or a string that is no field's name. */
  private static final Pattern VALUE =
      Pattern.compile(
          "(?<=[:,\\[])(-?[\\d.]+|true|false|null|\"[^\"\\\\]*\"|\\[[^\\[\\]{}]*])(?=[,}\\]])");

  private static final List<String> NUMBERS =
      List.of(
          "0 1 -1 2 7 513 65535 65536 2147483647 -2147483648 4398046511104 72057594037927936 9223372036854775807"
              .split(" "));

  private static final List<String> OTHERS =
      List.of("null true 1e308 0.5 \"\" \"x\" \"%s{{a}}\\u0000\" [] [0] {} [[]]".split(" "));

  private Mutations() {}

  /**
   * The run in a spoilt copy of the file. Empty if that is refused, as it must be, in one short
   * line.
   */
  public static Optional<Analysis> open(byte[] sound, Random random) throws IOException {
    int version = sound[Chunk.FILE_HEAD_BYTES - 1];
    try {
      return Optional.of(Runs.read(Runs.file(of(Runs.chunks(sound), random), version)).analysis());
    } catch (Refusal refusal) {
      assertThat(refusal.getMessage()).startsWith("it ").hasLineCount(1).hasSizeLessThan(200);
      return Optional.empty();
    }
  }

  private static List<Chunk> of(List<Chunk> sound, Random random) {
    List<Chunk> chunks = new ArrayList<>(sound);
    for (int left = 1 + random.nextInt(3); left > 0; left--) {
      // The head has most of the fields.
      int at = random.nextInt(4) == 0 ? 0 : random.nextInt(chunks.size());
      Chunk chunk = chunks.get(at);
      Chunk other = chunks.get(random.nextInt(chunks.size()));
      switch (random.nextInt(20)) {
        case 0 -> chunks.remove(at);
        case 1 -> chunks.add(at, other);
        case 2 -> Collections.swap(chunks, at, chunks.indexOf(other));
        case 3 -> chunks.set(at, new Chunk(other.kind(), chunk.body()));
        case 4 -> chunks.set(at, new Chunk(chunk.kind(), scrambled(chunk.body(), random)));
        case 5 -> chunks.remove(chunks.size() - 1);
        default -> chunks.set(at, new Chunk(chunk.kind(), withAnotherValue(chunk.body(), random)));
      }
    }
    return chunks;
  }

  private static byte[] scrambled(byte[] body, Random random) {
    byte[] bytes =
        Arrays.copyOf(
            body, random.nextBoolean() ? body.length + 1 : 1 + random.nextInt(body.length));
    bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
    return bytes;
  }

  private static byte[] withAnotherValue(byte[] body, Random random) {
    String text = new String(body, ISO_8859_1);
    List<MatchResult> values = VALUE.matcher(text).results().toList();
    if (values.isEmpty()) {
      return body;
    }
    MatchResult old = values.get(random.nextInt(values.size()));
    List<String> choices =
        old.group().matches("-?\\d+") && random.nextInt(5) > 0 ? NUMBERS : OTHERS;
    String value = choices.get(random.nextInt(choices.size()));
    return (text.substring(0, old.start()) + value + text.substring(old.end()))
        .getBytes(ISO_8859_1);
  }
}
