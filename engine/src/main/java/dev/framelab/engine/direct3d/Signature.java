package dev.framelab.engine.direct3d;

import java.nio.LongBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.libffi.FFICIF;
import org.lwjgl.system.libffi.FFIType;
import org.lwjgl.system.libffi.LibFFI;

/**
 * Calls native functions of one shape through libffi, and allocates nothing. "h(pif)" returns an
 * HRESULT and takes a pointer or size, a 32-bit integer and a float; b is a byte and v is void.
 */
final class Signature {
  final String text;
  private final FFICIF shape = FFICIF.create();
  private final PointerBuffer types;
  private final PointerBuffer addresses;

  /** The arguments, then the result. A narrower value is the low bytes of its eight. */
  private final LongBuffer values;

  private final int count;
  private int given;

  Signature(String text) {
    this.text = text;
    count = text.length() - "h()".length();
    types = BufferUtils.createPointerBuffer(count);
    addresses = BufferUtils.createPointerBuffer(count);
    values = BufferUtils.createLongBuffer(count + 1);
    for (int i = 0; i < count; i++) {
      types.put(i, type(text.charAt("h(".length() + i)));
      addresses.put(i, MemoryUtil.memAddress(values, i));
    }
    if (LibFFI.ffi_prep_cif(shape, LibFFI.FFI_DEFAULT_ABI, type(text.charAt(0)), types)
        != LibFFI.FFI_OK) {
      throw new IllegalArgumentException(text);
    }
  }

  /** Starts a call's arguments. */
  Signature with(long first) {
    given = 0;
    return and(first);
  }

  /** A float is given as its bits. */
  Signature and(long next) {
    values.put(given++, next);
    return this;
  }

  long first() {
    return values.get(0);
  }

  boolean returnsHresult() {
    return text.charAt(0) == 'h';
  }

  long call(long function) {
    if (given != count) {
      throw new IllegalArgumentException(given + " arguments for " + text);
    }
    LibFFI.nffi_call(
        shape.address(), function, MemoryUtil.memAddress(values, count), addresses.address());
    return values.get(count);
  }

  private static FFIType type(char letter) {
    return switch (letter) {
      case 'p' -> LibFFI.ffi_type_pointer;
      case 'h', 'i' -> LibFFI.ffi_type_sint32;
      case 'f' -> LibFFI.ffi_type_float;
      case 'b' -> LibFFI.ffi_type_uint8;
      case 'v' -> LibFFI.ffi_type_void;
      default -> throw new IllegalArgumentException("No type is written " + letter);
    };
  }
}
