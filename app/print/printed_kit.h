#pragma once

#include "app/print/press.h"

// What a table needs beside the cards. Each function fills one page.
namespace rr::paper {

/// Affinage's board has a card-sized place for each cell, so it takes pages laid side by side.
inline constexpr int kBoardPages = 4;
void drawBoard(Press& press, int part);
/// Ring's life, energy and damage for both boxers, and the bout's clock.
void drawTracks(Press& press);
void drawTokens(Press& press);

} // namespace rr::paper
