package dev.framelab.engine.direct3d;

import java.nio.ByteBuffer;
import java.util.UUID;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryUtil;

/** The identifiers of the interfaces that are asked for. A test holds each against the headers. */
enum Guid {
  DXGI_DEVICE("IDXGIDevice", "54ec77fa-1377-44e6-8c32-88fd5f44c84c"),
  DXGI_FACTORY("IDXGIFactory", "7b7166ec-21c7-44ae-b21a-c9ae321ae369"),
  TEXTURE_2D("ID3D11Texture2D", "6f15aaf2-d208-4e89-9ab4-489535d34f9c"),
  SHADER_REFLECTION("ID3D11ShaderReflection", "8d536ca1-0cca-4956-a837-786963755584");

  final String type;

  @SuppressWarnings("ImmutableEnumChecker") // Written once, here.
  private final ByteBuffer bytes = BufferUtils.createByteBuffer(16);

  /** A GUID is an int, two shorts and eight bytes. */
  Guid(String type, String text) {
    this.type = type;
    UUID id = UUID.fromString(text);
    long high = id.getMostSignificantBits();
    bytes
        .putInt(0, (int) (high >> 32))
        .putShort(4, (short) (high >> 16))
        .putShort(6, (short) high)
        .putLong(8, Long.reverseBytes(id.getLeastSignificantBits()));
  }

  long address() {
    return MemoryUtil.memAddress(bytes);
  }
}
