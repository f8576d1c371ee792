package dev.framelab.lwjglgames;

import static org.lwjgl.opengl.GL11.GL_CLIENT_VERTEX_ARRAY_BIT;
import static org.lwjgl.opengl.GL11.GL_COMPILE;
import static org.lwjgl.opengl.GL11.GL_DEPTH_COMPONENT;
import static org.lwjgl.opengl.GL11.GL_FLOAT;
import static org.lwjgl.opengl.GL11.GL_LINES;
import static org.lwjgl.opengl.GL11.GL_LINE_STRIP;
import static org.lwjgl.opengl.GL11.GL_PROXY_TEXTURE_2D;
import static org.lwjgl.opengl.GL11.GL_QUADS;
import static org.lwjgl.opengl.GL11.GL_QUAD_STRIP;
import static org.lwjgl.opengl.GL11.GL_RGB;
import static org.lwjgl.opengl.GL11.GL_RGBA;
import static org.lwjgl.opengl.GL11.GL_RGBA8;
import static org.lwjgl.opengl.GL11.GL_TEXTURE;
import static org.lwjgl.opengl.GL11.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL11.GL_TEXTURE_BIT;
import static org.lwjgl.opengl.GL11.GL_TRIANGLES;
import static org.lwjgl.opengl.GL11.GL_TRIANGLE_FAN;
import static org.lwjgl.opengl.GL11.GL_TRIANGLE_STRIP;
import static org.lwjgl.opengl.GL11.GL_TRUE;
import static org.lwjgl.opengl.GL11.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL11.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL11.GL_VERTEX_ARRAY;
import static org.lwjgl.opengl.GL11.glBegin;
import static org.lwjgl.opengl.GL11.glBindTexture;
import static org.lwjgl.opengl.GL11.glCallList;
import static org.lwjgl.opengl.GL11.glDisable;
import static org.lwjgl.opengl.GL11.glDrawArrays;
import static org.lwjgl.opengl.GL11.glDrawElements;
import static org.lwjgl.opengl.GL11.glEnable;
import static org.lwjgl.opengl.GL11.glEnd;
import static org.lwjgl.opengl.GL11.glEndList;
import static org.lwjgl.opengl.GL11.glGenLists;
import static org.lwjgl.opengl.GL11.glGenTextures;
import static org.lwjgl.opengl.GL11.glNewList;
import static org.lwjgl.opengl.GL11.glPopAttrib;
import static org.lwjgl.opengl.GL11.glPopClientAttrib;
import static org.lwjgl.opengl.GL11.glPushAttrib;
import static org.lwjgl.opengl.GL11.glPushClientAttrib;
import static org.lwjgl.opengl.GL11.glRectf;
import static org.lwjgl.opengl.GL11.glTexImage2D;
import static org.lwjgl.opengl.GL11.glTexParameteri;
import static org.lwjgl.opengl.GL11.glTexSubImage2D;
import static org.lwjgl.opengl.GL11.glVertex2d;
import static org.lwjgl.opengl.GL11.glVertex2f;
import static org.lwjgl.opengl.GL11.glVertex2fv;
import static org.lwjgl.opengl.GL11.glVertex3i;
import static org.lwjgl.opengl.GL12.GL_TEXTURE_3D;
import static org.lwjgl.opengl.GL12.GL_TEXTURE_MAX_LEVEL;
import static org.lwjgl.opengl.GL12.glDrawRangeElements;
import static org.lwjgl.opengl.GL13.GL_TEXTURE_CUBE_MAP;
import static org.lwjgl.opengl.GL13.GL_TEXTURE_CUBE_MAP_NEGATIVE_Z;
import static org.lwjgl.opengl.GL13.GL_TEXTURE_CUBE_MAP_POSITIVE_X;
import static org.lwjgl.opengl.GL13.glCompressedTexImage2D;
import static org.lwjgl.opengl.GL14.GL_GENERATE_MIPMAP;
import static org.lwjgl.opengl.GL14.glMultiDrawArrays;
import static org.lwjgl.opengl.GL14.glMultiDrawElements;
import static org.lwjgl.opengl.GL15.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL15.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL15.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL15.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL15.GL_WRITE_ONLY;
import static org.lwjgl.opengl.GL15.glBindBuffer;
import static org.lwjgl.opengl.GL15.glBufferData;
import static org.lwjgl.opengl.GL15.glGenBuffers;
import static org.lwjgl.opengl.GL15.glMapBuffer;
import static org.lwjgl.opengl.GL15.glUnmapBuffer;
import static org.lwjgl.opengl.GL20.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL20.glUseProgram;
import static org.lwjgl.opengl.GL20.glVertexAttribPointer;
import static org.lwjgl.opengl.GL21.GL_PIXEL_UNPACK_BUFFER;
import static org.lwjgl.opengl.GL30.GL_COMPRESSED_RED_RGTC1;
import static org.lwjgl.opengl.GL30.GL_COMPRESSED_RG_RGTC2;
import static org.lwjgl.opengl.GL30.GL_DEPTH24_STENCIL8;
import static org.lwjgl.opengl.GL30.GL_MAP_FLUSH_EXPLICIT_BIT;
import static org.lwjgl.opengl.GL30.GL_MAP_WRITE_BIT;
import static org.lwjgl.opengl.GL30.GL_R8;
import static org.lwjgl.opengl.GL30.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL30.GL_RGBA16F;
import static org.lwjgl.opengl.GL30.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL30.glBindRenderbuffer;
import static org.lwjgl.opengl.GL30.glBindVertexArray;
import static org.lwjgl.opengl.GL30.glFlushMappedBufferRange;
import static org.lwjgl.opengl.GL30.glGenRenderbuffers;
import static org.lwjgl.opengl.GL30.glGenVertexArrays;
import static org.lwjgl.opengl.GL30.glGenerateMipmap;
import static org.lwjgl.opengl.GL30.glMapBufferRange;
import static org.lwjgl.opengl.GL30.glRenderbufferStorage;
import static org.lwjgl.opengl.GL30.glRenderbufferStorageMultisample;
import static org.lwjgl.opengl.GL31.GL_COPY_WRITE_BUFFER;
import static org.lwjgl.opengl.GL32.GL_TRIANGLES_ADJACENCY;
import static org.lwjgl.opengl.GL32.GL_TRIANGLE_STRIP_ADJACENCY;
import static org.lwjgl.opengl.GL32.glDrawElementsBaseVertex;
import static org.lwjgl.opengl.GL32.glDrawElementsInstancedBaseVertex;
import static org.lwjgl.opengl.GL40.GL_DRAW_INDIRECT_BUFFER;
import static org.lwjgl.opengl.GL40.GL_PATCHES;
import static org.lwjgl.opengl.GL40.glDrawArraysIndirect;
import static org.lwjgl.opengl.GL42.glTexStorage2D;
import static org.lwjgl.opengl.GL42.glTexStorage3D;
import static org.lwjgl.opengl.GL43.GL_BUFFER;
import static org.lwjgl.opengl.GL43.GL_DISPLAY_LIST;
import static org.lwjgl.opengl.GL43.GL_PRIMITIVE_RESTART_FIXED_INDEX;
import static org.lwjgl.opengl.GL43.GL_PROGRAM;
import static org.lwjgl.opengl.GL43.glObjectLabel;
import static org.lwjgl.opengl.GL44.GL_MAP_PERSISTENT_BIT;
import static org.lwjgl.opengl.GL44.glBufferStorage;
import static org.lwjgl.opengl.GL45.glCreateTextures;
import static org.lwjgl.opengl.GL45.glMapNamedBufferRange;
import static org.lwjgl.opengl.GL45.glTextureStorage3D;
import static org.lwjgl.opengl.GL45.glUnmapNamedBuffer;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opengl.ARBDrawInstanced;
import org.lwjgl.opengl.EXTDirectStateAccess;

/** Gives each way to draw or upload a frame of its own, and then makes objects of many sizes. */
public final class Workout {
  public static final long UNKNOWN = -1;

  /** One frame, with what it should come to. Its pairs are labels, such as "quads/white". */
  public record Step(
      String name, long draws, long triangles, long uploaded, String pairs, Runnable calls) {}

  private static final ByteBuffer NONE = null;
  private static final String LOOSE = "-/white";

  private static int program;
  private static int quads;
  private static int first;
  private static int second;
  private static int indices;
  private static int list;

  public static final List<Step> STEPS =
      List.of(
          new Step("load", 0, 0, 400 + 48, "", Workout::load),
          new Step("nothing", 0, 0, 0, "", () -> {}),
          new Step("modes", 8, 3 + 8 + 8 + 4 + 8 + 1 + 3, 0, "quads/white", Workout::modes),
          new Step("indexed", 5, 4 + 2 + 1 + 4 * 5 + 2 * 7, 0, "quads/white", Workout::indexed),
          new Step("ranges", 3, 3 * 5, 0, "quads/white", Workout::ranges),
          new Step("indirect", 1, UNKNOWN, 16, "quads/white", Workout::indirect),
          new Step("patches", 1, UNKNOWN, 0, "quads/white", () -> glDrawArrays(GL_PATCHES, 0, 3)),
          new Step("restart", 1, UNKNOWN, 0, "quads/white", () -> restarting(GL_TRIANGLE_STRIP)),
          new Step("restarted lines", 1, 0, 0, "quads/white", () -> restarting(GL_LINE_STRIP)),
          new Step("immediate", 2, 2 + 2, 0, LOOSE, Workout::immediate),
          new Step("compiling a list", 0, 0, 0, "", Workout::compile),
          new Step("calling it", 1, 4, 0, "list/white", () -> glCallList(list)),
          new Step("no vertex array", 2, 2, 0, "first/- second/-", () -> pointAtEach(0)),
          new Step("one for all", 2, 2, 0, "all/- second/-", Workout::reuse),
          new Step("mapped", 0, 0, 400 + 100 + 10, "", Workout::map),
          new Step("persistent", 0, 0, UNKNOWN, "", Workout::mapForGood),
          new Step("still mapped", 0, 0, UNKNOWN, "", () -> {}),
          new Step("unmapping", 0, 0, UNKNOWN, "", () -> glUnmapBuffer(GL_COPY_WRITE_BUFFER)),
          new Step("pixels", 0, 0, 192 + 2 * 2 * 16 + 64, "", Workout::pixels),
          new Step("old direct pixels", 0, 0, UNKNOWN, "", Workout::oldDirect),
          new Step("storage", 0, 0, 32, "", Workout::storage));

  private Workout() {}

  public static void main(String[] arguments) {
    try (Stage stage = new Stage()) {
      stage.play(STEPS.size(), frame -> STEPS.get(frame).calls().run());
    }
  }

  private static void load() {
    program = Shaders.program();
    glObjectLabel(GL_PROGRAM, program, "white");
    glUseProgram(program);
    second = buffer(GL_ARRAY_BUFFER, "second");
    glBufferData(GL_ARRAY_BUFFER, 300, GL_STATIC_DRAW);
    quads = array("quads");
    first = buffer(GL_ARRAY_BUFFER, "first");
    glBufferData(GL_ARRAY_BUFFER, new float[100], GL_STATIC_DRAW);
    glVertexAttribPointer(0, 2, GL_FLOAT, false, 0, 0);
    glEnableVertexAttribArray(0);
    indices = buffer(GL_ELEMENT_ARRAY_BUFFER, "indices");
    // The element buffer leaves and comes back with its vertex array.
    glBindVertexArray(0);
    buffer(GL_ELEMENT_ARRAY_BUFFER, "other indices");
    glBindVertexArray(quads);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, BufferUtils.createIntBuffer(12), GL_STATIC_DRAW);
  }

  private static void modes() {
    for (int mode :
        new int[] {
          GL_LINES,
          GL_TRIANGLES,
          GL_TRIANGLE_STRIP,
          GL_TRIANGLE_FAN,
          GL_QUADS,
          GL_QUAD_STRIP,
          GL_TRIANGLES_ADJACENCY,
          GL_TRIANGLE_STRIP_ADJACENCY
        }) {
      glDrawArrays(mode, 0, 10);
    }
  }

  private static void indexed() {
    glDrawElements(GL_TRIANGLES, 12, GL_UNSIGNED_INT, 0);
    glDrawRangeElements(GL_TRIANGLES, 0, 9, 6, GL_UNSIGNED_INT, 0);
    glDrawElementsBaseVertex(GL_TRIANGLES, 3, GL_UNSIGNED_INT, 0, 9);
    glDrawElementsInstancedBaseVertex(GL_TRIANGLES, 12, GL_UNSIGNED_INT, 0, 5, 9);
    ARBDrawInstanced.glDrawArraysInstancedARB(GL_TRIANGLES, 0, 6, 7);
  }

  private static void ranges() {
    int[] counts = {6, 9};
    IntBuffer offHeap = BufferUtils.createIntBuffer(2).put(0, counts);
    glMultiDrawArrays(GL_TRIANGLES, new int[2], counts);
    glMultiDrawArrays(GL_TRIANGLES, BufferUtils.createIntBuffer(2), offHeap);
    glMultiDrawElements(
        GL_TRIANGLES,
        counts,
        GL_UNSIGNED_INT,
        PointerBuffer.create(BufferUtils.createByteBuffer(16)));
  }

  private static void indirect() {
    buffer(GL_DRAW_INDIRECT_BUFFER, "commands");
    glBufferData(GL_DRAW_INDIRECT_BUFFER, new int[] {3, 1, 0, 0}, GL_STATIC_DRAW);
    glDrawArraysIndirect(GL_TRIANGLES, 0);
  }

  private static void restarting(int mode) {
    glEnable(GL_PRIMITIVE_RESTART_FIXED_INDEX);
    glDrawElements(mode, 12, GL_UNSIGNED_INT, 0);
    glDisable(GL_PRIMITIVE_RESTART_FIXED_INDEX);
  }

  private static void immediate() {
    glBegin(GL_QUADS);
    glVertex2f(0, 0);
    glVertex3i(1, 0, 0);
    glVertex2fv(new float[] {1, 1});
    glVertex2d(0, 1);
    glEnd();
    glRectf(0, 0, 1, 1);
  }

  private static void compile() {
    glUseProgram(0);
    list = glGenLists(1);
    glNewList(list, GL_COMPILE);
    glUseProgram(program);
    immediate();
    glUseProgram(0);
    glEndList();
    glObjectLabel(GL_DISPLAY_LIST, list, "list");
  }

  private static void reuse() {
    pointAtEach(array("all"));
  }

  private static void pointAtEach(int array) {
    glBindVertexArray(array);
    for (int buffer : new int[] {first, second}) {
      glBindBuffer(GL_ARRAY_BUFFER, buffer);
      glVertexAttribPointer(0, 2, GL_FLOAT, false, 0, 0);
      glBindBuffer(GL_ARRAY_BUFFER, indices);
      glVertexAttribPointer(1, 1, GL_FLOAT, false, 0, 0);
      glDrawArrays(GL_TRIANGLES, 0, 3);
    }
  }

  private static void map() {
    glBindBuffer(GL_ARRAY_BUFFER, first);
    glPushClientAttrib(GL_CLIENT_VERTEX_ARRAY_BIT);
    glBindBuffer(GL_ARRAY_BUFFER, second);
    glPopClientAttrib();
    glMapBuffer(GL_ARRAY_BUFFER, GL_WRITE_ONLY);
    glUnmapBuffer(GL_ARRAY_BUFFER);
    glMapNamedBufferRange(second, 0, 100, GL_MAP_WRITE_BIT);
    glUnmapNamedBuffer(second);
    glMapBufferRange(GL_ARRAY_BUFFER, 0, 200, GL_MAP_WRITE_BIT | GL_MAP_FLUSH_EXPLICIT_BIT);
    glFlushMappedBufferRange(GL_ARRAY_BUFFER, 20, 10);
    glUnmapBuffer(GL_ARRAY_BUFFER);
  }

  private static void mapForGood() {
    buffer(GL_COPY_WRITE_BUFFER, "persistent");
    glBufferStorage(GL_COPY_WRITE_BUFFER, 64, GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT);
    glMapBufferRange(GL_COPY_WRITE_BUFFER, 0, 64, GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT);
  }

  private static void pixels() {
    texture(GL_TEXTURE_2D, "mipmapped");
    glPushAttrib(GL_TEXTURE_BIT);
    glBindTexture(GL_TEXTURE_2D, 0);
    glPopAttrib();
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 16, 4, 0, GL_RGB, GL_UNSIGNED_BYTE, new int[48]);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexImage2D(GL_PROXY_TEXTURE_2D, 0, GL_RGB, 512, 512, 0, GL_RGB, GL_UNSIGNED_BYTE, NONE);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 2, 2, GL_RGBA, GL_FLOAT, new float[16]);
    buffer(GL_PIXEL_UNPACK_BUFFER, "staging");
    glBufferData(GL_PIXEL_UNPACK_BUFFER, new int[16], GL_STREAM_DRAW);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 2, 2, GL_RGBA, GL_UNSIGNED_BYTE, 16L);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
  }

  private static void oldDirect() {
    int name = texture(GL_TEXTURE_2D, "old direct");
    EXTDirectStateAccess.glTextureImage2DEXT(
        name, GL_TEXTURE_2D, 0, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, new int[1]);
  }

  private static void storage() {
    texture(GL_TEXTURE_CUBE_MAP, "cube");
    for (int face = GL_TEXTURE_CUBE_MAP_POSITIVE_X;
        face <= GL_TEXTURE_CUBE_MAP_NEGATIVE_Z;
        face++) {
      glTexImage2D(face, 0, GL_RGBA16F, 8, 8, 0, GL_RGBA, GL_FLOAT, NONE);
    }
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MAX_LEVEL, 1);
    glGenerateMipmap(GL_TEXTURE_CUBE_MAP);
    texture(GL_TEXTURE_2D_ARRAY, "layers");
    glTexStorage3D(GL_TEXTURE_2D_ARRAY, 2, GL_R8, 4, 4, 10);
    int solid = glCreateTextures(GL_TEXTURE_3D);
    glObjectLabel(GL_TEXTURE, solid, "solid");
    glTextureStorage3D(solid, 2, GL_R8, 4, 4, 10);
    texture(GL_TEXTURE_2D, "blocks");
    glTexStorage2D(GL_TEXTURE_2D, 3, GL_COMPRESSED_RED_RGTC1, 8, 8);
    texture(GL_TEXTURE_2D, "compressed");
    glCompressedTexImage2D(
        GL_TEXTURE_2D, 0, GL_COMPRESSED_RG_RGTC2, 8, 4, 0, BufferUtils.createByteBuffer(32));
    texture(GL_TEXTURE_2D, "any depth");
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT, 8, 8, 0, GL_DEPTH_COMPONENT, GL_FLOAT, NONE);
    texture(GL_TEXTURE_2D, "automatic");
    glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
    glTexImage2D(GL_TEXTURE_2D, 0, 4, 2, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, NONE);
    int samples = glGenRenderbuffers();
    glBindRenderbuffer(GL_RENDERBUFFER, samples);
    glObjectLabel(GL_RENDERBUFFER, samples, "samples");
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, 100, 100);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, 4, GL_DEPTH24_STENCIL8, 10, 10);
  }

  private static int array(String label) {
    int name = glGenVertexArrays();
    glBindVertexArray(name);
    glObjectLabel(GL_VERTEX_ARRAY, name, label);
    return name;
  }

  private static int buffer(int target, String label) {
    int name = glGenBuffers();
    glBindBuffer(target, name);
    glObjectLabel(GL_BUFFER, name, label);
    return name;
  }

  private static int texture(int target, String label) {
    int name = glGenTextures();
    glBindTexture(target, name);
    glObjectLabel(GL_TEXTURE, name, label);
    return name;
  }
}
