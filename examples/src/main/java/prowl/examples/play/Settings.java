package prowl.examples.play;

import java.io.PrintWriter;
import java.nio.file.Path;

/** What the command line gives the game. */
record Settings(long seed, Path save, Path recording, PrintWriter console) {}
