/** Reference-counted assets, and the data that they are made from. */
package dev.framelab.engine.assets;
