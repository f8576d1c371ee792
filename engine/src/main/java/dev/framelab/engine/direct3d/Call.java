package dev.framelab.engine.direct3d;

import java.util.Arrays;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Pointer;
import org.lwjgl.system.windows.WindowsLibrary;

/**
 * Every native call that this back end makes. A COM object starts with a pointer to a table of
 * methods, so a method is a place in that table, and takes the object first. A test holds each
 * place and {@link Signature} against the headers.
 *
 * <p>A call whose HRESULT is a failure throws {@link ComException}, or says that the device was
 * removed. One thread calls at a time.
 */
enum Call {
  CREATE_DEVICE("d3d11", "D3D11CreateDevice", "h(pipipiippp)"),
  COMPILE("d3dcompiler_47", "D3DCompile", "h(pppppppiipp)"),
  REFLECT("d3dcompiler_47", "D3DReflect", "h(pppp)"),

  QUERY_INTERFACE("IUnknown", "QueryInterface", 0, "h(ppp)"),
  RELEASE("IUnknown", "Release", 2, "i(p)"),
  BLOB_POINTER("ID3D10Blob", "GetBufferPointer", 3, "p(p)"),
  BLOB_SIZE("ID3D10Blob", "GetBufferSize", 4, "p(p)"),
  DESCRIBE_SHADER("ID3D11ShaderReflection", "GetDesc", 3, "h(pp)"),
  DESCRIBE_BINDING("ID3D11ShaderReflection", "GetResourceBindingDesc", 6, "h(pip)"),
  DESCRIBE_BUFFER("ID3D11Buffer", "GetDesc", 10, "v(pp)"),

  CREATE_BUFFER("ID3D11Device", "CreateBuffer", 3, "h(pppp)"),
  CREATE_TEXTURE("ID3D11Device", "CreateTexture2D", 5, "h(pppp)"),
  CREATE_SHADER_VIEW("ID3D11Device", "CreateShaderResourceView", 7, "h(pppp)"),
  CREATE_TARGET_VIEW("ID3D11Device", "CreateRenderTargetView", 9, "h(pppp)"),
  CREATE_DEPTH_VIEW("ID3D11Device", "CreateDepthStencilView", 10, "h(pppp)"),
  CREATE_INPUT_LAYOUT("ID3D11Device", "CreateInputLayout", 11, "h(ppippp)"),
  CREATE_VERTEX_SHADER("ID3D11Device", "CreateVertexShader", 12, "h(ppppp)"),
  CREATE_PIXEL_SHADER("ID3D11Device", "CreatePixelShader", 15, "h(ppppp)"),
  CREATE_BLEND_STATE("ID3D11Device", "CreateBlendState", 20, "h(ppp)"),
  CREATE_DEPTH_STATE("ID3D11Device", "CreateDepthStencilState", 21, "h(ppp)"),
  CREATE_RASTERIZER_STATE("ID3D11Device", "CreateRasterizerState", 22, "h(ppp)"),
  CREATE_SAMPLER("ID3D11Device", "CreateSamplerState", 23, "h(ppp)"),
  CREATE_QUERY("ID3D11Device", "CreateQuery", 24, "h(ppp)"),
  FEATURE_LEVEL("ID3D11Device", "GetFeatureLevel", 37, "i(p)"),
  REMOVED_REASON("ID3D11Device", "GetDeviceRemovedReason", 39, "h(p)"),
  IMMEDIATE_CONTEXT("ID3D11Device", "GetImmediateContext", 40, "v(pp)"),

  SET_VERTEX_CONSTANTS("ID3D11DeviceContext", "VSSetConstantBuffers", 7, "v(piip)"),
  SET_PIXEL_RESOURCES("ID3D11DeviceContext", "PSSetShaderResources", 8, "v(piip)"),
  SET_PIXEL_SHADER("ID3D11DeviceContext", "PSSetShader", 9, "v(pppi)"),
  SET_PIXEL_SAMPLERS("ID3D11DeviceContext", "PSSetSamplers", 10, "v(piip)"),
  SET_VERTEX_SHADER("ID3D11DeviceContext", "VSSetShader", 11, "v(pppi)"),
  DRAW_INDEXED("ID3D11DeviceContext", "DrawIndexed", 12, "v(piii)"),
  DRAW("ID3D11DeviceContext", "Draw", 13, "v(pii)"),
  MAP("ID3D11DeviceContext", "Map", 14, "h(ppiiip)"),
  UNMAP("ID3D11DeviceContext", "Unmap", 15, "v(ppi)"),
  SET_PIXEL_CONSTANTS("ID3D11DeviceContext", "PSSetConstantBuffers", 16, "v(piip)"),
  SET_INPUT_LAYOUT("ID3D11DeviceContext", "IASetInputLayout", 17, "v(pp)"),
  SET_VERTEX_BUFFERS("ID3D11DeviceContext", "IASetVertexBuffers", 18, "v(piippp)"),
  SET_INDEX_BUFFER("ID3D11DeviceContext", "IASetIndexBuffer", 19, "v(ppii)"),
  DRAW_INSTANCED("ID3D11DeviceContext", "DrawIndexedInstanced", 20, "v(piiiii)"),
  SET_TOPOLOGY("ID3D11DeviceContext", "IASetPrimitiveTopology", 24, "v(pi)"),
  BEGIN("ID3D11DeviceContext", "Begin", 27, "v(pp)"),
  END("ID3D11DeviceContext", "End", 28, "v(pp)"),
  GET_DATA("ID3D11DeviceContext", "GetData", 29, "h(pppii)"),
  SET_TARGETS("ID3D11DeviceContext", "OMSetRenderTargets", 33, "v(pipp)"),
  SET_BLEND_STATE("ID3D11DeviceContext", "OMSetBlendState", 35, "v(pppi)"),
  SET_DEPTH_STATE("ID3D11DeviceContext", "OMSetDepthStencilState", 36, "v(ppi)"),
  SET_RASTERIZER_STATE("ID3D11DeviceContext", "RSSetState", 43, "v(pp)"),
  SET_VIEWPORTS("ID3D11DeviceContext", "RSSetViewports", 44, "v(pip)"),
  COPY_REGION("ID3D11DeviceContext", "CopySubresourceRegion", 46, "v(ppiiiipip)"),
  COPY_RESOURCE("ID3D11DeviceContext", "CopyResource", 47, "v(ppp)"),
  CLEAR_TARGET("ID3D11DeviceContext", "ClearRenderTargetView", 50, "v(ppp)"),
  CLEAR_DEPTH("ID3D11DeviceContext", "ClearDepthStencilView", 53, "v(ppifb)"),
  CLEAR_STATE("ID3D11DeviceContext", "ClearState", 110, "v(p)"),
  FLUSH("ID3D11DeviceContext", "Flush", 111, "v(p)"),

  GET_ADAPTER("IDXGIDevice", "GetAdapter", 7, "h(pp)"),
  GET_PARENT("IDXGIAdapter", "GetParent", 6, "h(ppp)"),
  DESCRIBE_ADAPTER("IDXGIAdapter", "GetDesc", 8, "h(pp)"),
  ASSOCIATE_WINDOW("IDXGIFactory", "MakeWindowAssociation", 8, "h(ppi)"),
  CREATE_SWAP_CHAIN("IDXGIFactory", "CreateSwapChain", 10, "h(pppp)"),
  PRESENT("IDXGISwapChain", "Present", 8, "h(pii)"),
  GET_BUFFER("IDXGISwapChain", "GetBuffer", 9, "h(pipp)"),
  RESIZE_BUFFERS("IDXGISwapChain", "ResizeBuffers", 13, "h(piiiii)");

  /** The place of a function that a library exports. */
  static final int EXPORTED = -1;

  /** An interface, or a library. */
  final String owner;

  final String method;
  final int place;

  @SuppressWarnings("ImmutableEnumChecker") // It holds the arguments of the call in progress.
  final Signature signature;

  Call(String library, String function, String signature) {
    this(library, function, EXPORTED, signature);
  }

  Call(String owner, String method, int place, String signature) {
    this.owner = owner;
    this.method = method;
    this.place = place;
    this.signature = new Signature(signature);
  }

  // A frame's calls have these fixed forms, since varargs would allocate.

  long on(long self) {
    return invoke(signature.with(self));
  }

  long on(long self, long a) {
    return invoke(signature.with(self).and(a));
  }

  long on(long self, long a, long b) {
    return invoke(signature.with(self).and(a).and(b));
  }

  long on(long self, long a, long b, long c) {
    return invoke(signature.with(self).and(a).and(b).and(c));
  }

  long on(long self, long a, long b, long c, long d) {
    return invoke(signature.with(self).and(a).and(b).and(c).and(d));
  }

  long on(long self, long a, long b, long c, long d, long e) {
    return invoke(signature.with(self).and(a).and(b).and(c).and(d).and(e));
  }

  long with(long... arguments) {
    signature.with(arguments[0]);
    for (int i = 1; i < arguments.length; i++) {
      signature.and(arguments[i]);
    }
    return invoke(signature);
  }

  /** For a call whose last parameter, left out here, receives a new reference. */
  long create(long... arguments) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      long[] all = Arrays.copyOf(arguments, arguments.length + 1);
      long out = stack.callocPointer(1).address();
      all[arguments.length] = out;
      with(all);
      return ComObjects.adopt(MemoryUtil.memGetAddress(out));
    }
  }

  private long invoke(Signature ready) {
    long result = ready.call(function(ready.first()));
    if (ready.returnsHresult() && (int) result < 0) {
      if (this != REMOVED_REASON) {
        Gpu.requireNotRemoved();
      }
      throw new ComException(this, (int) result);
    }
    return result;
  }

  private long function(long self) {
    if (place == EXPORTED) {
      // Windows loads a library once, however often it is asked to.
      return new WindowsLibrary(owner + ".dll").getFunctionAddress(method);
    }
    return MemoryUtil.memGetAddress(
        MemoryUtil.memGetAddress(self) + (long) place * Pointer.POINTER_SIZE);
  }
}
