// Stands for a tool that builds assets. It includes the counting header and waits, but shows
// nothing.

#include <Engine/Assets/ReferenceCountedAssets.h>

int main() { return WaitForSingleObject(GetCurrentThread(), 0) == WAIT_TIMEOUT ? 0 : 1; }
