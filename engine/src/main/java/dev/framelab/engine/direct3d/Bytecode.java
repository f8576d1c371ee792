package dev.framelab.engine.direct3d;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** A compiled shader, in an ID3DBlob. Closing releases it. */
final class Bytecode implements AutoCloseable {
  /** Shader model 4 runs on every feature level that the device may have. */
  static final String VERTEX = "vs_4_0";

  static final String PIXEL = "ps_4_0";

  /** What the compiler's messages call the text. */
  static final String SOURCE_NAME = "framelab-shader";

  private final long blob;

  /** The compiler refused the text. The message is its own. */
  static final class Refused extends RuntimeException {
    private static final long serialVersionUID = 1;

    Refused(String log) {
      super(log);
    }
  }

  private Bytecode(long blob) {
    this.blob = blob;
  }

  static Bytecode compile(String hlsl, String entry, String profile) {
    ByteBuffer text = MemoryUtil.memUTF8(hlsl, false);
    try (MemoryStack stack = MemoryStack.stackPush()) {
      long code = stack.callocPointer(1).address();
      long messages = stack.callocPointer(1).address();
      try {
        Call.COMPILE.with(
            MemoryUtil.memAddress(text),
            text.remaining(),
            MemoryUtil.memAddress(stack.ASCII(SOURCE_NAME)),
            0,
            0,
            MemoryUtil.memAddress(stack.ASCII(entry)),
            MemoryUtil.memAddress(stack.ASCII(profile)),
            0,
            0,
            code,
            messages);
      } catch (ComException e) {
        String log = takeText(messages);
        throw new Refused(log.isEmpty() ? String.valueOf(e.getMessage()) : log);
      }
      takeText(messages); // This discards the warnings, as the OpenGL back end does.
      return new Bytecode(ComObjects.adopt(MemoryUtil.memGetAddress(code)));
    } finally {
      MemoryUtil.memFree(text);
    }
  }

  long address() {
    return Call.BLOB_POINTER.on(blob);
  }

  long bytes() {
    return Call.BLOB_SIZE.on(blob);
  }

  /** The names of the constant buffers, textures and samplers that it reads. */
  List<String> bindings() {
    long reflection = Call.REFLECT.create(address(), bytes(), Guid.SHADER_REFLECTION.address());
    try (Struct shader = new Struct(Layout.SHADER);
        Struct binding = new Struct(Layout.BINDING)) {
      Call.DESCRIBE_SHADER.on(reflection, shader.address());
      List<String> names = new ArrayList<>();
      for (int i = 0; i < shader.get(Member.SHADER_BINDINGS); i++) {
        Call.DESCRIBE_BINDING.on(reflection, i, binding.address());
        names.add(MemoryUtil.memUTF8(binding.get(Member.BINDING_NAME)));
      }
      return names;
    } finally {
      ComObjects.release(reflection);
    }
  }

  @Override
  public void close() {
    ComObjects.release(blob);
  }

  /** Reads and releases the blob that the compiler may have left at an address. */
  private static String takeText(long out) {
    try (Bytecode log = new Bytecode(ComObjects.adopt(MemoryUtil.memGetAddress(out)))) {
      if (log.blob == 0) {
        return "";
      }
      ByteBuffer bytes = MemoryUtil.memByteBuffer(log.address(), (int) log.bytes());
      return UTF_8.decode(bytes).toString().replace("\0", "").strip();
    }
  }
}
