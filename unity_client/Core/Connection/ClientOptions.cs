using System;

namespace Hearthvoice
{
    /// <summary>All that a connection is opened with. To change any of it is to connect again.</summary>
    internal readonly struct ClientOptions
    {
        public readonly Uri Address;
        public readonly string Player;
        public readonly TalkMode Mode;
        public readonly string Language;
        public readonly string Token;
        public readonly bool Explain;

        /// <exception cref="ArgumentException">The address or the player's name is unusable.</exception>
        public ClientOptions(
            string address, string player, TalkMode mode = TalkMode.HandsFree,
            string language = null, string token = null, bool explain = false)
        {
            if (string.IsNullOrWhiteSpace(player)) throw new ArgumentException("The player needs a name.");
            Address = SocketAddress(address, player);
            Player = player;
            Mode = mode;
            Language = string.IsNullOrWhiteSpace(language) ? null : language;
            Token = string.IsNullOrWhiteSpace(token) ? null : token;
            Explain = explain;
        }

        /// <summary>Takes <c>host:port</c>, the address that the gateway prints, or the socket's own.</summary>
        static Uri SocketAddress(string address, string player)
        {
            var text = (address ?? "").Trim();
            if (!Uri.TryCreate(text.Contains("://") ? text : "ws://" + text, UriKind.Absolute, out var given)
                || !(given.Scheme is "ws" or "wss" or "http" or "https"))
            {
                throw new ArgumentException($"\"{address}\" is no gateway address. Write it as 127.0.0.1:8000.");
            }
            var path = given.AbsolutePath.TrimEnd('/');
            return new UriBuilder(given)
            {
                Scheme = given.Scheme is "wss" or "https" ? "wss" : "ws",
                Path = path.EndsWith("/v1/ws", StringComparison.Ordinal) ? path : path + "/v1/ws",
                Query = "player=" + Uri.EscapeDataString(player), // by which a proxy chooses the gateway
            }.Uri;
        }
    }
}
