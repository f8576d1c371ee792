package dev.framelab.engine.models;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.lwjgl.assimp.Assimp.aiOrigin_CUR;
import static org.lwjgl.assimp.Assimp.aiOrigin_END;
import static org.lwjgl.assimp.Assimp.aiReturn_FAILURE;
import static org.lwjgl.assimp.Assimp.aiReturn_SUCCESS;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memByteBufferNT1;
import static org.lwjgl.system.MemoryUtil.memCopy;
import static org.lwjgl.system.MemoryUtil.memFree;

import dev.framelab.engine.limits.Limits;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIFile;
import org.lwjgl.assimp.AIFileIO;
import org.lwjgl.assimp.AIFileReadProc;
import org.lwjgl.assimp.AIFileSeek;
import org.lwjgl.assimp.AIFileTellProc;

/**
 * The file system that Assimp sees while it reads one model. Assimp's own would not find a file by
 * another spelling, would not keep to our limit, and would not tell which file was missing.
 */
final class AssimpFiles implements AutoCloseable {
  private final Map<Path, ByteBuffer> contents = new HashMap<>();

  /** For the address of each open file, a view of its contents with a position of its own. */
  private final Map<Long, ByteBuffer> open = new HashMap<>();

  private final List<String> missingMaterials = new ArrayList<>();
  private final AIFileReadProc read = AIFileReadProc.create(this::read);
  private final AIFileSeek seek = AIFileSeek.create(this::seek);
  private final AIFileTellProc tell = AIFileTellProc.create(file -> bytes(file).position());
  private final AIFileTellProc size = AIFileTellProc.create(file -> bytes(file).limit());
  private final AIFileIO system = AIFileIO.calloc().OpenProc(this::open).CloseProc(this::close);
  private final ModelFolder folder;
  private final ModelFormat format;
  private long bytesRead;
  private @Nullable String failure;

  AssimpFiles(ModelFolder folder, ModelFormat format) {
    this.folder = folder;
    this.format = format;
  }

  AIFileIO system() {
    return system;
  }

  /** Why the first file that could not be opened was not. */
  Optional<String> failure() {
    return Optional.ofNullable(failure);
  }

  /** The .mtl files that were not found. A model can be drawn without them. */
  List<String> missingMaterials() {
    return missingMaterials.stream().distinct().toList();
  }

  @Override
  public void close() {
    open.keySet().forEach(file -> AIFile.create(file).free());
    contents.values().forEach(bytes -> memFree(bytes.clear()));
    List.of(read, seek, tell, size, system.OpenProc(), system.CloseProc())
        .forEach(callback -> callback.free());
    system.free();
  }

  // An exception cannot pass through Assimp's native code, so a failure is kept for later.
  private long open(long unusedSystem, long name, long unusedMode) {
    if (failure != null) {
      return NULL;
    }
    try {
      ByteBuffer bytes = contentsOf(UTF_8.decode(memByteBufferNT1(name)).toString());
      AIFile file = AIFile.calloc();
      file.ReadProc(read).SeekProc(seek).TellProc(tell).FileSizeProc(size);
      open.put(file.address(), bytes.duplicate());
      return file.address();
    } catch (IOException e) {
      failure = e.getMessage();
      return NULL;
    }
  }

  private ByteBuffer contentsOf(String name) throws IOException {
    Optional<Path> found =
        name.equals(folder.name()) ? Optional.of(folder.model()) : folder.find(name);
    if (found.isEmpty() && format == ModelFormat.OBJ) {
      // Someone who renames a model and its materials seldom changes the name inside the model.
      found = folder.find(folder.stem() + ".mtl");
      if (found.isEmpty()) {
        missingMaterials.add(name.strip());
        return ByteBuffer.allocateDirect(0);
      }
    }
    Path file =
        found.orElseThrow(
            () -> new IOException("It needs the file " + name + ", which is missing."));
    if (!contents.containsKey(file)) {
      readWhole(file);
    }
    return requireNonNull(contents.get(file));
  }

  private void readWhole(Path file) throws IOException {
    String what = file.equals(folder.model()) ? "it" : String.valueOf(file.getFileName());
    try (FileChannel channel = FileChannel.open(file)) {
      long length = channel.size();
      bytesRead += length;
      if (bytesRead <= Limits.MODEL_BYTES) {
        ByteBuffer bytes = memAlloc((int) length);
        contents.put(file, bytes);
        while (bytes.hasRemaining() && channel.read(bytes) >= 0) {
          // A channel may give less than was asked for.
        }
        bytes.flip();
      }
    } catch (IOException e) {
      throw new IOException("The system cannot read %s: %s.".formatted(what, e), e);
    }
    if (bytesRead > Limits.MODEL_BYTES) {
      throw new IOException(
          "%s larger than the limit of %s MiB."
              .formatted(
                  file.equals(folder.model()) ? "It is" : "With " + what + " it is",
                  Limits.MODEL_BYTES >> 20));
    }
    if (bytesRead == 0) {
      throw new IOException("The file is empty.");
    }
  }

  private void close(long unusedSystem, long file) {
    if (open.remove(file) != null) {
      AIFile.create(file).free();
    }
  }

  /** As C's fread does, it copies whole items and returns how many. */
  private long read(long file, long into, long itemBytes, long items) {
    ByteBuffer bytes = bytes(file);
    if (itemBytes <= 0 || items <= 0 || itemBytes > bytes.remaining()) {
      return 0;
    }
    long whole = Math.min(items, bytes.remaining() / itemBytes);
    memCopy(memAddress(bytes), into, whole * itemBytes);
    bytes.position(bytes.position() + (int) (whole * itemBytes));
    return whole;
  }

  private int seek(long file, long offset, int origin) {
    ByteBuffer bytes = bytes(file);
    long from =
        origin == aiOrigin_CUR ? bytes.position() : origin == aiOrigin_END ? bytes.limit() : 0;
    long target = from + offset;
    if (target < 0 || target > bytes.limit()) {
      return aiReturn_FAILURE;
    }
    bytes.position((int) target);
    return aiReturn_SUCCESS;
  }

  private ByteBuffer bytes(long file) {
    return requireNonNull(open.get(file));
  }
}
