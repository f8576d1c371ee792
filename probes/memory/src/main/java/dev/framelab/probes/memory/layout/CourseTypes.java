package dev.framelab.probes.memory.layout;

import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.memory.layout.CppType.ArrayOf;
import dev.framelab.probes.memory.layout.CppType.PointerSized;
import dev.framelab.probes.memory.layout.CppType.Scalar;
import dev.framelab.probes.memory.layout.CppType.Struct;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The member lists of the C++ engines that the samples follow. */
final class CourseTypes {
  private CourseTypes() {}

  static final CppType UINT8 = new Scalar("uint8_t", 1);
  static final CppType UINT16 = new Scalar("uint16_t", 2);
  static final CppType UINT32 = new Scalar("uint32_t", 4);
  private static final CppType FLOAT = new Scalar("float", 4);
  private static final CppType GLUINT = new Scalar("GLuint", 4);

  static final Struct MATRIX =
      Struct.of("cMatrix_transformation", Member.of(new ArrayOf(FLOAT, 16), "m_elements"));
  static final Struct FRAME_CONSTANTS =
      Struct.of(
          "sFrameConstants",
          Member.of(MATRIX, "g_transform_worldToCamera"),
          Member.of(MATRIX, "g_transform_cameraToProjected"),
          Member.of(FLOAT, "g_elapsedSecondCount_systemTime"),
          Member.of(FLOAT, "g_elapsedSecondCount_simulationTime"),
          Member.of(new ArrayOf(FLOAT, 2), "g_registerFiller"));
  private static final Struct COLOUR =
      new Struct("sColor", Stream.of("r", "g", "b", "a").map(c -> Member.of(FLOAT, c)).toList());
  static final Struct RENDER_STATE =
      Struct.of(
          "cRenderState",
          pointer("ID3D11BlendState*", "m_blendState").onlyOn(Target.X64),
          pointer("ID3D11DepthStencilState*", "m_depthStencilState").onlyOn(Target.X64),
          pointer("ID3D11RasterizerState*", "m_rasterizerState").onlyOn(Target.X64),
          Member.of(UINT8, "m_bits"));

  static final List<Member> BUFFERS =
      List.of(
          pointer("cVertexFormat*", "m_vertexFormat").onlyOn(Target.X64),
          pointer("ID3D11Buffer*", "m_vertexBuffer").onlyOn(Target.X64),
          pointer("ID3D11Buffer*", "m_indexBuffer").onlyOn(Target.X64),
          Member.of(GLUINT, "m_vertexArrayId").onlyOn(Target.X86),
          Member.of(GLUINT, "m_vertexBufferId").onlyOn(Target.X86),
          Member.of(GLUINT, "m_indexBufferId").onlyOn(Target.X86));
  static final Member REFERENCES = Member.of(UINT16, "m_referenceCount");
  static final Member VERTEX_SHADER = pointer("cShader*", "m_vertexShader");
  static final Member FRAGMENT_SHADER = pointer("cShader*", "m_fragmentShader");
  static final Member STATE = Member.of(RENDER_STATE, "m_renderState");
  static final Member PROGRAM = Member.of(GLUINT, "m_programId").onlyOn(Target.X86);
  static final Member CONSTANTS = Member.of(FRAME_CONSTANTS, "constantData_frame");
  static final Member CLEAR_COLOUR = Member.of(COLOUR, "clearColor");
  private static final Member VERTICES = Member.of(UINT32, "m_vertexCount");
  private static final Member INDICES = Member.of(UINT32, "m_indexCount");
  private static final Member SHORT_INDICES = Member.of(UINT16, "m_indexCount");
  private static final Member MESH = pointer("cMesh*", "mesh");
  private static final Member EFFECT = pointer("cEffect*", "effect");

  static final Struct PAIR = Struct.of("sMeshEffectPair", MESH, EFFECT);
  static final Struct DRAW_CALL =
      Struct.of("sDrawCall", MESH, EFFECT, Member.of(MATRIX, "localToWorld"));
  static final Struct TINTED_DRAW_CALL =
      Struct.of(
          "sDrawCall", MESH, EFFECT, Member.of(MATRIX, "localToWorld"), Member.of(UINT32, "tint"));

  static final Struct RECTANGLE_MESH = mesh(List.of(VERTICES, INDICES, REFERENCES));
  static final Struct RECTANGLE_EFFECT =
      effect(VERTEX_SHADER, FRAGMENT_SHADER, REFERENCES, STATE, PROGRAM);
  static final int RECTANGLE_CAPACITY = 100;
  static final Struct RECTANGLE_FRAME = countedFrame(PAIR, RECTANGLE_CAPACITY);

  static final Struct SWAP_FRAME =
      frame(pairs(PAIR, 5), CLEAR_COLOUR, Member.of(UINT8, "pairCount"));

  static final Struct PULSING_MESH = mesh(List.of(REFERENCES, VERTICES, INDICES));
  static final Struct PULSING_EFFECT =
      effect(REFERENCES, VERTEX_SHADER, FRAGMENT_SHADER, STATE, PROGRAM);
  static final Struct PULSING_PAIR =
      Struct.of("sMeshEffectPair", pointer("cMesh*&", "mesh"), pointer("cEffect*&", "effect"));
  static final int PULSING_CAPACITY = 99;
  private static final Struct VECTOR =
      Struct.of(
          "std::vector<sMeshEffectPair>",
          pointer("std::_Container_proxy*", "_Myproxy").onlyInDebug(),
          pointer("sMeshEffectPair*", "_Myfirst"),
          pointer("sMeshEffectPair*", "_Mylast"),
          pointer("sMeshEffectPair*", "_Myend"));
  static final Struct PULSING_FRAME = frame(CLEAR_COLOUR, Member.of(VECTOR, "pairs"));

  static final Struct SLOTS_MESH = mesh(List.of(), INDICES, REFERENCES);
  static final Struct SLOTS_PAIR =
      Struct.of("sRenderingPair", MESH, EFFECT, Member.of(new Scalar("bool", 1), "isVisible"));
  static final Struct SLOTS_FRAME = frame(pointer("float*", "clearColor"), pairs(SLOTS_PAIR, 2));

  static final Struct HOUSE_MESH = mesh(List.of(), SHORT_INDICES);
  static final Struct HOUSE_EFFECT =
      effect(VERTEX_SHADER.onlyOn(Target.X64), FRAGMENT_SHADER.onlyOn(Target.X64), STATE, PROGRAM);

  static final Struct HERO_MESH = mesh(List.of(), SHORT_INDICES, REFERENCES);
  static final Struct HERO_EFFECT =
      effect(
          VERTEX_SHADER.onlyOn(Target.X64),
          FRAGMENT_SHADER.onlyOn(Target.X64),
          PROGRAM,
          STATE,
          REFERENCES);

  /** A mesh with these members before and after its GPU buffers. */
  static Struct mesh(List<Member> before, Member... after) {
    return new Struct(
        "cMesh", Stream.of(before, BUFFERS, List.of(after)).flatMap(List::stream).toList());
  }

  static Struct effect(Member... members) {
    return Struct.of("cEffect", members);
  }

  /** A frame structure with these members after its constants. */
  static Struct frame(Member... members) {
    return new Struct(
        "sDataRequiredToRenderAFrame",
        Stream.concat(Stream.of(CONSTANTS), Arrays.stream(members)).toList());
  }

  static Struct countedFrame(Struct entry, int capacity) {
    Member count = Member.of(capacity <= 0xFFFF ? UINT16 : UINT32, "pairCount");
    return frame(CLEAR_COLOUR, count, pairs(entry, capacity));
  }

  static Member pairs(Struct entry, int capacity) {
    return Member.of(new ArrayOf(entry, capacity), "pairs");
  }

  private static Member pointer(String type, String name) {
    return Member.of(new PointerSized(type), name);
  }
}
