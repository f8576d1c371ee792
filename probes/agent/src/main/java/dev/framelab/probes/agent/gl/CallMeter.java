package dev.framelab.probes.agent.gl;

import dev.framelab.probes.agent.game.Meter;
import dev.framelab.probes.agent.game.Watch;
import dev.framelab.probes.agent.stream.Lane;
import dev.framelab.probes.common.stream.Codes;

/** Gives each frame what all of the game's contexts have drawn, bound and uploaded in it. */
public final class CallMeter implements Meter {
  private final Watch watch;
  private Tally last = new Tally();
  private Tally spare = new Tally();
  private boolean wasOpen;

  public CallMeter(Watch watch) {
    this.watch = watch;
  }

  @Override
  public void presented(Lane lane) {
    Ledger.frameEnded(watch);
    Tally now = spare;
    Contexts.addUp(now);
    watch.presented(now.draws > 0);
    lane.figure(Codes.DRAWS, now.draws - last.draws, 0);
    lane.figure(Codes.BINDS, now.binds - last.binds, 0);
    if (now.vagueDraws == last.vagueDraws) {
      lane.figure(Codes.TRIANGLES, now.triangles - last.triangles, 0);
    }
    if (now.vagueUploads == last.vagueUploads && !wasOpen) {
      lane.figure(Codes.UPLOADED_BYTES, now.uploadedBytes - last.uploadedBytes, 0);
    }
    wasOpen = BufferObject.anyIsOpen();
    spare = last;
    last = now;
  }

  @Override
  public void exiting() {
    Ledger.tellSizes(watch);
  }
}
