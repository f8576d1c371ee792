package dev.framelab.probes.run.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.run.model.Thumbnail;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opens bad files in a JVM with 256 MB. One that it read to the end would outlast the test. */
class SmallHeapTest {
  private static final long HUGE = 1L << 40;

  @TempDir Path folder;
  private final Map<Path, String> reasons = new LinkedHashMap<>();

  public static void main(String[] files) {
    for (String file : files) {
      try {
        System.out.println("Opened " + CaptureFile.read(Path.of(file)));
      } catch (BadInputException e) {
        System.out.println(e.getMessage());
      }
    }
  }

  @Test
  void corruptForeignAndNewerFilesAreRefusedInOneLine() throws Exception {
    byte[] sound = Runs.bytes(Runs.named("game"));
    Chunk head = Runs.chunks(sound).get(0);
    byte[] start = Runs.file(List.of());
    byte[] newer = start.clone();
    newer[newer.length - 1] = 3;
    byte[] lateDamage = sound.clone();
    lateDamage[sound.length - 9]++;
    ByteBuffer longChunk =
        ByteBuffer.allocate(24).put(start).put("HEAD".getBytes(UTF_8)).putInt(Integer.MAX_VALUE);
    longChunk.putInt(Chunk.checksum(Arrays.copyOfRange(longChunk.array(), 12, 20), 8));
    Chunk wordy =
        chunk(
            Chunk.LINE,
            "{\"frame\":0,\"source\":\"out\",\"text\":\"" + "x".repeat(7 << 20) + "\"}");
    List<Chunk> tooMuch = new ArrayList<>(List.of(head));
    tooMuch.addAll(Collections.nCopies(6, wordy));
    Chunk bomb =
        new PictureChunk(null, new Thumbnail(0, 512, 512, Runs.deflated(new byte[32 << 20])))
            .chunk(false);
    Chunk frame =
        Runs.chunks(sound).stream()
            .filter(c -> c.kind().equals(Chunk.FRAME))
            .findFirst()
            .orElseThrow();

    add("it is not a FrameLab capture", "PK\3\4".getBytes(UTF_8), HUGE);
    add("newer FrameLab (its format is version 3", newer, HUGE);
    add("the chunk at byte 12 fails its checksum", start, HUGE);
    add("the chunk at byte 12 is too long", longChunk.array(), HUGE);
    add("there is more after its end", sound, HUGE);
    add("fails its checksum", lateDamage, lateDamage.length);
    add("newer FrameLab (this one has no chunk 'NEXT'", List.of(head, chunk("NEXT", "")));
    add("HEAD chunk cannot be parsed", List.of(chunk(Chunk.HEAD, "[".repeat(8 << 20))));
    add(
        "HEAD chunk cannot be parsed",
        List.of(chunk(Chunk.HEAD, "[" + "{},".repeat(2 << 20) + "0]")));
    add("HEAD chunk cannot be parsed", List.of(chunk(Chunk.HEAD, "9".repeat(8 << 20))));
    add(
        "'width' is missing, or",
        List.of(
            head,
            new PictureChunk(null, new Thumbnail(0, 60_000, 60_000, new byte[1])).chunk(false)));
    add("a picture does not unpack to its size", List.of(head, bomb, frame));
    add("it needs more memory than Java was given", tooMuch);

    List<String> said = openAll();
    assertThat(said).hasSameSizeAs(reasons.keySet());
    int line = 0;
    for (Map.Entry<Path, String> file : reasons.entrySet()) {
      assertThat(said.get(line++))
          .startsWith("Cannot open " + file.getKey())
          .contains(file.getValue());
    }
  }

  private static Chunk chunk(String kind, String body) {
    return new Chunk(kind, body.getBytes(UTF_8));
  }

  private void add(String reason, List<Chunk> chunks) throws IOException {
    byte[] bytes = Runs.file(chunks);
    add(reason, bytes, bytes.length);
  }

  /** What is past the bytes is a hole, which takes no room on the disk. */
  private void add(String reason, byte[] bytes, long length) throws IOException {
    Path path = folder.resolve(reasons.size() + ".flcap");
    try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
      file.write(bytes);
      file.setLength(length);
    }
    reasons.put(path, reason);
  }

  private List<String> openAll() throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-cp",
                System.getProperty("java.class.path"),
                SmallHeapTest.class.getName()));
    reasons.keySet().forEach(file -> command.add(file.toString()));
    Path out = folder.resolve("out.txt");
    Path err = folder.resolve("err.txt");
    Process process =
        new ProcessBuilder(command)
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
    try {
      assertThat(process.waitFor()).as(Files.readString(err)).isZero();
    } finally {
      process.destroyForcibly();
    }
    return Files.readAllLines(out);
  }
}
