using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading;
using Newtonsoft.Json.Linq;

namespace Hearthvoice.Tests
{
    static class Connecting
    {
        public static void AddressesAreTakenAsPeopleWriteThem()
        {
            string Of(string address) => new ClientOptions(address, "ash").Address.ToString();
            Check.Equal("ws://localhost:8000/v1/ws?player=ash", Of(" localhost:8000 "));
            Check.Equal("ws://[::1]:8000/v1/ws?player=ash", Of("http://[::1]:8000/"));
            Check.Equal("wss://example.com/voice/v1/ws?player=ash", Of("https://example.com/voice"));
            Check.Equal("wss://example.com:9000/v1/ws?player=ash", Of("wss://example.com:9000/v1/ws"));
            try
            {
                Check.That(false, Of("ftp://example.com"));
            }
            catch (ArgumentException error)
            {
                Check.That(error.Message.Contains("ftp://example.com"), error);
            }
        }

        public static void TheSameOptionsKeepTheSocketAndOthersOpenANewOne()
        {
            var game = new Script();
            game.Client.Connect(new ClientOptions("localhost:8000", "ash"));
            Check.That(game.Client.IsConnected);
            game.Client.Connect(new ClientOptions("localhost:8000", "ash", token: "secret"));
            game.Wait(0);
            Check.Equal(2, game.Sockets.Count);
            Check.Equal("secret", game.Sent("hello").Single()["token"]);
        }

        public static void RetriesSlowDownAndComplainOnce()
        {
            var game = new Script(ready: false);
            var waits = new List<double>();
            for (var tries = 1; tries <= 6; tries++)
            {
                game.Cut();
                var cutAt = game.NowMs;
                while (game.Sockets.Count == tries) game.Wait(50);
                waits.Add(game.NowMs - cutAt);
            }
            Check.Equal("250 500 1000 2000 4000 4000", waits);
            Check.Equal("unreachable", game.Events);
        }

        public static void AGatewayThatIsLoadingIsAwaitedQuietly()
        {
            var game = new Script(ready: false);
            game.Receive("{'type':'error','code':'not_ready','message':'','fatal':true}");
            game.Reconnect();
            Check.That(game.Client.IsConnected);
            Check.Equal("", game.Events);
        }

        public static void AGatewayThatIsStoppingIsLeftForTheNext()
        {
            var game = new Script(ready: false);
            game.Receive("{'type':'error','code':'draining','message':'','fatal':true}");
            game.Reconnect();
            Check.That(game.Client.IsConnected);
            Check.Equal("", game.Events);
        }

        public static void ARefusedTokenIsNotTriedAgain()
        {
            var game = new Script(ready: false);
            game.Receive("{'type':'error','code':'unauthorized','message':'','fatal':true,'ref':'hello'}");
            game.Wait(10000);
            Check.That(!game.Client.Options.HasValue);
            Check.Equal(1, game.Sockets.Count);
        }

        public static void AHostedGatewayIsNotToldTheWorld()
        {
            var game = new Script(ready: false);
            game.Receive("{'type':'ready','protocol':1,'character':null,'output_sample_rate':24000,'hosted':true}");
            game.Client.Describe(JObject.Parse("{'location':'market'}"));
            game.Client.SendText("Hello.");
            Check.Equal(0, game.Sent("world").Count());
            Check.Equal(1, game.Sent("text").Count());
        }

        public static void WhatHappensOfflineIsSentInOrderButSpeechIsNot()
        {
            var game = new Script();
            game.Client.Describe(JObject.Parse("{'location':'market'}"));
            game.Cut();
            game.Client.Send(ClientMessages.Observe("The player fell."));
            game.Client.SendAudio(new byte[640]);
            game.Client.SendText("Ouch.");
            game.Client.Focus = "guard";
            game.Client.Paused = true;
            game.Wait(5000);
            game.Ready();
            Check.Equal("hello world pause observe focus text focus", game.SentTypes);
            Check.Equal("smith guard", game.Sent("focus").Select(focus => (string)focus["character"]));
        }

        public static void OnePlayersBacklogIsNotGivenToTheNext()
        {
            var game = new Script(ready: false);
            game.Client.Send(ClientMessages.Observe("The player stole."));
            var save = game.Client.Save("one");
            game.Client.Connect(new ClientOptions("localhost:8000", "bo"));
            game.Wait(0);
            game.Ready();
            Check.Equal("hello", game.SentTypes);
            Check.That(save.IsCompleted && !save.Result);
        }

        public static void TheBacklogIsBounded()
        {
            var game = new Script(ready: false);
            for (var i = 0; i <= 1000; i++) game.Client.Send(ClientMessages.Observe($"{i}"));
            game.Ready();
            Check.Equal("backlog_full", game.Events);
            Check.Equal(Enumerable.Range(1, 1000), game.Sent("observe").Select(sent => (string)sent["text"]));
        }

        public static void ASaveFailsIfItsSocketFalls()
        {
            var game = new Script();
            var save = game.Client.Save("one");
            Check.That(!save.IsCompleted);
            game.Cut();
            Check.That(save.IsCompleted && !save.Result);
        }

        public static void NewTypesAreLetThroughAndDatesStayText()
        {
            var game = new Script();
            var seen = new List<GatewayMessage>();
            game.Client.Received += seen.Add;
            game.Receive("{'type':'weather'}", "{'type':'saved','name':'2030-01-02T03:04:05Z','new':1}", "<html>");
            Check.Equal("weather saved error", seen.Select(message => message.Type));
            Check.Equal("2030-01-02T03:04:05Z", ((Saved)seen[1]).Name);
        }

        public static void AGatewayThatCannotStartSaysWhy()
        {
            var log = Path.GetTempFileName();
            using (var gateway = new LocalGateway(new[] { "/no such/hearthvoice", "serve" }, log))
            {
                Check.That(SpinWait.SpinUntil(() => gateway.HasExited, Game.Patience));
                Check.That(gateway.LastWords().Contains("/no such/hearthvoice"), gateway.LastWords());
            }
            File.Delete(log);
        }

        public static void WindowsCommandLinesAreQuoted() => Check.Equal(
            @"""C:\My Game\python.exe"" ""C:\data\\"" ""a\\\""b"" """"",
            WindowsProcess.CommandLine(new[] { @"C:\My Game\python.exe", @"C:\data\", @"a\""b", "" }));
    }
}
