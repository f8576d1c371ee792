package dev.framelab.probes.agent.game;

import dev.framelab.probes.agent.hook.Convention;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.Opcodes;

/** The version of the game's LWJGL. */
public record LwjglVersion(int major, int minor, int revision) {
  /** Reads the constants of its class Version, which LWJGL 2 lacks, without loading that class. */
  static LwjglVersion in(ClassLoader loader) throws IOException {
    Map<String, Integer> constants = new HashMap<>();
    try (InputStream bytes = loader.getResourceAsStream("org/lwjgl/Version.class")) {
      if (bytes == null) {
        return new LwjglVersion(2, 0, 0);
      }
      ClassVisitor collector =
          new ClassVisitor(Opcodes.ASM9) {
            @Override
            public @Nullable FieldVisitor visitField(
                int access,
                String name,
                String type,
                @Nullable String signature,
                @Nullable Object value) {
              if (value instanceof Integer number) {
                constants.put(name, number);
              }
              return null;
            }
          };
      new ClassReader(bytes).accept(collector, ClassReader.SKIP_CODE);
    }
    return new LwjglVersion(
        constants.getOrDefault("VERSION_MAJOR", 0),
        constants.getOrDefault("VERSION_MINOR", 0),
        constants.getOrDefault("VERSION_REVISION", 0));
  }

  public boolean isKnown() {
    return major == 3 && minor >= 2;
  }

  /** A function's address went to the end in 3.2.2, and Windows' last error came in 3.3.5. */
  public Convention convention() {
    return new Convention(minor == 2 && revision < 2, minor > 3 || (minor == 3 && revision >= 5));
  }

  @Override
  public String toString() {
    return major == 2 ? "2" : major + "." + minor + "." + revision;
  }
}
