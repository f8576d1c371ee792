package dev.framelab.probes.agent.gl;

import static dev.framelab.probes.agent.gl.GlObject.UNKNOWN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL11.GL_FLOAT;
import static org.lwjgl.opengl.GL11.GL_RGBA;
import static org.lwjgl.opengl.GL11.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL12.GL_UNSIGNED_SHORT_4_4_4_4;
import static org.lwjgl.opengl.GL13.GL_COMPRESSED_RGBA;
import static org.lwjgl.opengl.KHRTextureCompressionASTCLDR.GL_COMPRESSED_RGBA_ASTC_10x6_KHR;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.ARBTextureFloat;
import org.lwjgl.opengl.EXTTextureCompressionS3TC;
import org.lwjgl.opengl.EXTTextureSRGB;
import org.lwjgl.opengl.GL46;
import org.lwjgl.opengl.KHRTextureCompressionASTCLDR;
import org.lwjgl.opengles.EXTTextureStorage;
import org.lwjgl.opengles.OESCompressedETC1RGB8Texture;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.Opcodes;

class FormatsTest {
  @Test
  void theTableIsInOrderAndHasTheNumbersOfLwjgl() throws IOException {
    List<Class<?>> sources =
        List.of(
            GL46.class,
            ARBTextureFloat.class,
            EXTTextureCompressionS3TC.class,
            EXTTextureSRGB.class,
            KHRTextureCompressionASTCLDR.class,
            EXTTextureStorage.class,
            OESCompressedETC1RGB8Texture.class);
    Map<String, Object> constants = new HashMap<>();
    // Reflection would initialise the classes, and that needs LWJGL's native library.
    ClassVisitor collector =
        new ClassVisitor(Opcodes.ASM9) {
          @Override
          public FieldVisitor visitField(
              int access, String name, String type, String signature, Object value) {
            constants.put(name, value);
            return null;
          }
        };
    for (Class<?> source : sources) {
      for (Class<?> type = source; type != Object.class; type = type.getSuperclass()) {
        new ClassReader(type.getName()).accept(collector, ClassReader.SKIP_CODE);
      }
    }

    assertThat(Formats.all()).extracting(Formats.Format::number).isSorted().doesNotHaveDuplicates();
    assertThat(Formats.all())
        .allSatisfy(
            format -> assertThat(constants.get("GL_" + format.name())).isEqualTo(format.number()));
  }

  @Test
  void aBlockThatIsPartlyUsedCountsWhole() {
    assertThat(Formats.storedBytes(GL_COMPRESSED_RGBA_ASTC_10x6_KHR, 0, 21, 6, 2))
        .isEqualTo(3 * 2 * 16);
  }

  @Test
  void aSizeThatIsTheDriversChoiceIsUnknown() {
    assertThat(Formats.storedBytes(GL_RGBA, GL_UNSIGNED_SHORT_4_4_4_4, 3, 3, 1)).isEqualTo(18);
    assertThat(Formats.storedBytes(GL_RGBA, GL_FLOAT, 3, 3, 1)).isEqualTo(UNKNOWN);
    assertThat(Formats.storedBytes(GL_COMPRESSED_RGBA, GL_UNSIGNED_BYTE, 4, 4, 1))
        .isEqualTo(UNKNOWN);
    assertThat(Formats.storedBytes(0x1234, GL_UNSIGNED_BYTE, 4, 4, 1)).isEqualTo(UNKNOWN);
  }
}
