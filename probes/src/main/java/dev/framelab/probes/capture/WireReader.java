package dev.framelab.probes.capture;

import dev.framelab.probes.wire.FrameMessage;
import dev.framelab.probes.wire.Notice;
import dev.framelab.probes.wire.SharedFile;
import dev.framelab.probes.wire.WireJson;
import java.util.function.Consumer;
import org.agrona.DirectBuffer;
import org.agrona.concurrent.ControlledMessageHandler;
import org.agrona.concurrent.UnsafeBuffer;

/** Moves notices, frames and pictures from the shared file into a capture. One thread uses it. */
public final class WireReader {
  private final UnsafeBuffer message = new UnsafeBuffer(new byte[0]);
  private final SharedFile shared;
  private final Capture capture;
  private final Consumer<Notice> observer;
  private long noticesRead;

  /** The observer sees each notice after the capture has. */
  public WireReader(SharedFile shared, Capture capture, Consumer<Notice> observer) {
    this.shared = shared;
    this.capture = capture;
    this.observer = observer;
  }

  /** Reads some of what has arrived, and says whether there may be more. */
  public boolean read() {
    long before = position();
    shared.notices().read(this::notice, 256);
    shared.frames().controlledRead(this::frame, 256);
    return position() != before;
  }

  private long position() {
    return shared.notices().consumerPosition() + shared.frames().consumerPosition();
  }

  private void notice(int type, DirectBuffer buffer, int index, int length) {
    byte[] json = new byte[length];
    buffer.getBytes(index, json);
    Notice notice = WireJson.notice(type, json);
    noticesRead++;
    if (notice instanceof Notice.Inspected answer) {
      capture.accept(answer, shared.picture(answer.picture().slot()).asIntBuffer());
      shared.setPictureOnLoan(false);
    } else {
      capture.accept(notice);
    }
    observer.accept(notice);
  }

  private ControlledMessageHandler.Action frame(
      int type, DirectBuffer buffer, int index, int length) {
    message.wrap(buffer, index, length);
    if (message.getLong(FrameMessage.NOTICES_BEFORE) > noticesRead) {
      return ControlledMessageHandler.Action.ABORT;
    }
    int slot = (int) message.getLong(FrameMessage.PICTURE);
    capture.accept(message, slot < 0 ? null : shared.picture(slot).asIntBuffer());
    if (slot >= 0) {
      shared.setPictureOnLoan(false);
    }
    return ControlledMessageHandler.Action.COMMIT;
  }
}
