// A score server's address, as a base URL such as "https://scores.example.org/labirent".
#pragma once

#include <stdbool.h>

enum { ADDRESS_BYTES = 256 };

// Makes a base URL of what a player typed. With no scheme it is https, except on loopback. Returns false if
// the text is no web address.
bool address_read_typed(const char *typed, char out[ADDRESS_BYTES]);

// The same for a line of online.ini. There, an IP address or a port with no scheme has always meant http.
bool address_read_stored(const char *stored, char out[ADDRESS_BYTES]);

bool address_is_loopback(const char *address);
bool address_is_insecure(const char *address); // plain http that leaves this computer
