"""The computer players of Stomp!"""
